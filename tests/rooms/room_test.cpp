// What happens inside one room.

#include "school.hpp"

namespace hotpotato::rooms {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::Not;

// A host who only watches, and three players.
class InRoom : public testing::Test, public School {
 protected:
  void start(int fuse, int target = 0) {
    ASSERT_EQ(
        send(host, "set", {{"shortestFuse", fuse}, {"longestFuse", fuse}, {"target", target}}), "");
    ASSERT_EQ(send(host, "start"), "");
  }

  json holder() const { return host.game()["circle"][0]; }

  json each_player(const char* field) const {
    json values = json::array();
    const json room = host.room();
    for (const json& player : room["players"]) values.push_back(player[field]);
    return values;
  }

  Page& host = open();
  Page& ann = join("Ann");
  Page& bo = join("Bo");
  Page& cy = join("Cy");
};

TEST_F(InRoom, PlaysAGameAndThenAnother) {
  start(12);
  hold(ann, 4);
  EXPECT_EQ(cy.game()["fuse"]["burnt"], 4);
  hold(bo, 10);
  EXPECT_EQ(cy.game()["last"], json({{"player", {{"id", bo.id()}, {"name", "Bo"}}},
                                     {"seconds", 8},
                                     {"caught", true},
                                     {"timedOut", false}}));
  EXPECT_EQ(host.game()["circle"], json({cy.id(), ann.id()}));
  hold(cy, 2);
  hold(ann, 10);
  EXPECT_EQ(bo.game()["phase"], "over");
  EXPECT_EQ(bo.game()["winner"]["name"], "Cy");
  EXPECT_EQ(bo.game()["caught"], json({bo.id(), ann.id()}));
  send(host, "start");
  EXPECT_EQ(host.game()["circle"], json({bo.id(), cy.id(), ann.id()}));
}

TEST_F(InRoom, NobodyActsOutOfTurnOrForAnother) {
  EXPECT_THAT(send(ann, "hold", {{"turn", 1}, {"seconds", 1}}), HasSubstr("no game is on"));
  start(100);
  const json first = {{"turn", host.game()["turn"]}, {"seconds", 1}, {"id", ann.id()}};
  EXPECT_THAT(send(bo, "hold", first), HasSubstr("not your turn"));
  EXPECT_THAT(send(host, "hold", first), HasSubstr("not your turn"));
  for (const int seconds : {0, 11, -1}) EXPECT_THAT(hold(ann, seconds), HasSubstr("seconds"));
  for (const Page* page : {&ann, &bo, &cy}) EXPECT_EQ(hold(*page, 1), "");
  EXPECT_THAT(send(ann, "hold", first), HasSubstr("not your turn")) << "a tap from the last lap";
  send(host, "stop");
  send(host, "start");
  EXPECT_GT(host.game()["turn"], 4) << "nor one from the last game";
}

TEST_F(InRoom, OnlyTheHostRunsIt) {
  const json fields = {{"id", bo.id()}, {"kind", "bold"}, {"locked", true}};
  const std::size_t heard = host.heard.size();
  for (const char* type :
       {"start", "stop", "set", "addBot", "remove", "estimate", "letBack", "handOver"}) {
    EXPECT_THAT(send(ann, type, fields), HasSubstr("only the host")) << type;
  }
  EXPECT_EQ(host.heard.size(), heard);
}

TEST_F(InRoom, ATokenGoesOnlyToItsOwner) {
  start(100);
  const std::string token = ann.last("welcome")["token"];
  EXPECT_EQ(token.size(), 32U);
  for (const std::string& text : bo.heard) EXPECT_THAT(text, Not(HasSubstr(token)));
  send(host, "addBot", {{"kind", "bold"}});
  EXPECT_EQ(enter("").id(), 6) << "no token is not a bot's token";
  EXPECT_EQ(enter(token.substr(1)).id(), 7);
}

TEST(Fuse, DoesNotShowInAnyMessageBeforeTheCatch) {
  const auto heard_with_seed = [](std::uint64_t seed) {
    School school;
    const Page& ann = school.open();
    school.send(ann, "sit", {{"name", "Ann"}});
    const Page& bo = school.join("Bo");
    school.send(ann, "set", {{"shortestFuse", 100}, {"longestFuse", 1000}});
    school.random.seed(seed);
    school.send(ann, "start");
    while (ann.game()["caught"].empty()) {
      school.hold(ann.game()["circle"][0] == ann.id() ? ann : bo, 10);
    }
    return ann.heard;
  };
  auto shorter = heard_with_seed(1);
  auto longer = heard_with_seed(2);
  ASSERT_NE(shorter.size(), longer.size());
  if (shorter.size() > longer.size()) shorter.swap(longer);
  shorter.pop_back();
  longer.resize(shorter.size());
  EXPECT_EQ(shorter, longer);
}

TEST_F(InRoom, ATurnLeftTooLongCountsAsTen) {
  start(100);
  wait(19s);
  EXPECT_EQ(come_back(ann).game()["msLeft"], 900) << "a reload buys no time";
  wait(800ms);
  EXPECT_EQ(host.game()["last"]["timedOut"], true);
  EXPECT_EQ(host.game()["last"]["seconds"], 10);
  send(host, "set", {{"turnSeconds", 5}});
  hold(bo, 1);
  wait(5s);
  EXPECT_EQ(holder(), ann.id());
}

TEST_F(InRoom, AReloadKeepsTheSeat) {
  start(100);
  drop(ann);
  wait(1s);
  EXPECT_EQ(each_player("away"), json({true, false, false}));
  EXPECT_EQ(hold(come_back(ann), 3), "");
  EXPECT_EQ(each_player("away"), json({false, false, false}));
}

TEST_F(InRoom, AnOldSocketsLateCloseDoesNotUnseatTheNewOne) {
  start(100);
  const Page& woken = come_back(ann);
  drop(ann);
  EXPECT_EQ(hold(woken, 3), "");
  EXPECT_EQ(each_player("away")[0], false);
  for (std::size_t tab = 0; tab < limits::sockets_per_member; ++tab) come_back(ann);
  EXPECT_EQ(woken.farewell(), "elsewhere");
}

TEST_F(InRoom, APlayerStandsInUntilTheHostReturns) {
  drop(ann);
  drop(host);
  wait(9s);
  EXPECT_EQ(bo.room()["host"], host.id()) << "there is time to reload";
  wait(1s);
  EXPECT_EQ(bo.room()["host"], bo.id());
  EXPECT_EQ(send(bo, "remove", {{"id", host.id()}}), "");
  EXPECT_EQ(send(bo, "start"), "");
  come_back(ann);
  EXPECT_EQ(bo.room()["host"], bo.id());
  const Page& teacher = come_back(host);
  EXPECT_EQ(bo.room()["host"], host.id());
  send(teacher, "leave");
  EXPECT_EQ(bo.room()["host"], ann.id()) << "at once";
}

TEST_F(InRoom, TheOwnerIsToldOnceWhatAStandInDid) {
  drop(host);
  wait(10s);
  for (const char* type : {"start", "stop", "start", "dance"}) send(ann, type);
  send(ann, "remove", {{"id", bo.id()}});
  EXPECT_THAT(send(ann, "handOver", {{"id", ann.id()}}), HasSubstr("only stand in"));
  EXPECT_EQ(come_back(cy).last("welcome")["meanwhile"], json::array());
  EXPECT_EQ(come_back(host).last("welcome")["meanwhile"],
            json({{{"by", "Ann"}, {"did", "start"}, {"whom", ""}},
                  {{"by", "Ann"}, {"did", "stop"}, {"whom", ""}},
                  {{"by", "Ann"}, {"did", "remove"}, {"whom", "Bo"}}}));
  EXPECT_EQ(come_back(host).last("welcome")["meanwhile"], json::array());
}

TEST_F(InRoom, OnlyTheOwnerCanLeaveAndKeepTheRoom) {
  send(cy, "leave", {{"keepRoom", true}});
  EXPECT_NE(come_back(cy).id(), cy.id());
  send(host, "set", {{"locked", true}});
  send(host, "leave", {{"keepRoom", true}});
  EXPECT_EQ(host.farewell(), "left");
  EXPECT_EQ(bo.room()["host"], ann.id()) << "at once";
  const Page& teacher = come_back(host);
  EXPECT_EQ(bo.room()["host"], host.id());
  send(teacher, "leave");
  EXPECT_EQ(bo.room()["owner"], nullptr);
  EXPECT_EQ(send(ann, "handOver", {{"id", bo.id()}}), "") << "there is nobody to stand in for";
  EXPECT_EQ(bo.room()["owner"], bo.id());
}

TEST_F(InRoom, AHandedOverRoomWaitsForItsNewOwner) {
  drop(cy);
  send(host, "addBot", {{"kind", "bold"}});
  for (const json& id : {cy.id(), each_player("id")[3]}) {
    EXPECT_THAT(send(host, "handOver", {{"id", id}}), HasSubstr("connected"));
  }
  EXPECT_EQ(send(host, "handOver", {{"id", bo.id()}}), "");
  EXPECT_EQ(come_back(host).room()["host"], bo.id());
  drop(bo);
  wait(10s);
  EXPECT_EQ(host.room()["host"], host.id()) << "the opener stands in before any player";
  EXPECT_EQ(come_back(bo).room()["host"], bo.id());
}

TEST_F(InRoom, AnOwnerWhoLeavesGivesTheRoomBackToItsOpener) {
  send(host, "handOver", {{"id", bo.id()}});
  send(bo, "leave", {{"keepRoom", true}});
  const json room = come_back(bo).room();
  EXPECT_EQ(room["owner"], host.id());
  EXPECT_EQ(room["host"], host.id());
}

TEST_F(InRoom, AnOpenerWhoReturnsCanTakeBackARoomWhoseOwnerIsAway) {
  send(host, "handOver", {{"id", bo.id()}});
  send(host, "leave", {{"keepRoom", true}});
  send(bo, "remove", {{"id", host.id()}});
  send(bo, "leave", {{"keepRoom", true}});
  EXPECT_EQ(cy.room()["host"], ann.id());
  const Page& teacher = come_back(host);
  EXPECT_EQ(send(teacher, "handOver", {{"id", host.id()}}), "");
  EXPECT_EQ(come_back(bo).room()["host"], host.id());
}

TEST_F(InRoom, ARemovedPlayerDoesNotStandIn) {
  send(host, "remove", {{"id", ann.id()}});
  const Page& watching_ann = come_back(ann);
  for (Page* page : {&host, &bo, &cy}) drop(*page);
  wait(10s);
  EXPECT_THAT(send(watching_ann, "letBack"), HasSubstr("only the host"));
  const Page& watcher = enter();
  EXPECT_EQ(watcher.room()["host"], watcher.id());
}

TEST_F(InRoom, ARemovedPlayerStaysOutUntilTheHostLetsThemBack) {
  send(host, "remove", {{"id", ann.id()}});
  EXPECT_EQ(host.room()["removed"], json::array({ann.id()}));
  EXPECT_THAT(send(enter(), "sit", {{"name", "ANN"}}), HasSubstr("removed a player"));
  const Page& reloaded_twice = come_back(come_back(ann));
  EXPECT_THAT(send(reloaded_twice, "sit", {{"name", "Annie"}}), HasSubstr("removed you"));
  send(host, "letBack");
  EXPECT_EQ(host.room()["removed"], json::array());
  EXPECT_EQ(send(reloaded_twice, "sit", {{"name", "Ann"}}), "");
}

TEST_F(InRoom, ARemovalBarsEveryTabOfThatBrowser) {
  const Page& di = enter_from(7);
  const Page& ed = enter_from(7);
  const Page& spare_tab = enter_from(7);
  send(di, "sit", {{"name", "Di"}});
  send(ed, "sit", {{"name", "Ed"}});
  send(host, "remove", {{"id", di.id()}});
  EXPECT_THAT(send(spare_tab, "sit", {{"name", "Dee"}}), HasSubstr("on this device"));
  EXPECT_THAT(send(enter_from(7), "sit", {{"name", "Dee"}}), HasSubstr("on this device"));
  EXPECT_EQ(send(enter_from(8), "sit", {{"name", "Flo"}}), "");
  EXPECT_EQ(each_player("name"), json({"Ann", "Bo", "Cy", "Ed", "Flo"}));
  send(host, "letBack");
  EXPECT_EQ(send(spare_tab, "sit", {{"name", "Di"}}), "");
}

TEST_F(InRoom, ThoseWhoAreLetBackGetPastTheLockOnce) {
  for (const Page* page : {&ann, &bo}) send(host, "remove", {{"id", page->id()}});
  const Page& watching_bo = come_back(bo);
  send(host, "set", {{"locked", true}});
  EXPECT_EQ(come_back(ann).farewell(), "locked");
  send(host, "letBack");
  EXPECT_EQ(enter().farewell(), "locked");
  EXPECT_EQ(send(watching_bo, "sit", {{"name", "Bo"}}), "");
  const Page& ann_again = come_back(ann);
  EXPECT_EQ(send(ann_again, "sit", {{"name", "Ann"}}), "");
  EXPECT_EQ(each_player("name"), json({"Cy", "Bo", "Ann"}));
  send(ann_again, "leave");
  EXPECT_EQ(come_back(ann).farewell(), "locked");
}

TEST_F(InRoom, ARoomCanBeHandedBackToAScreenWithNoSeat) {
  send(host, "handOver", {{"id", ann.id()}});
  send(ann, "handOver", {{"id", bo.id()}});
  EXPECT_EQ(bo.room()["formerOwners"], json({host.id(), ann.id()}));
  EXPECT_EQ(send(bo, "handOver", {{"id", host.id()}}), "");
  EXPECT_EQ(bo.room()["formerOwners"], json({ann.id(), bo.id()}));
  send(host, "handOver", {{"id", bo.id()}});
  send(host, "leave");
  EXPECT_EQ(bo.room()["formerOwners"], json::array({ann.id()}));
}

TEST_F(InRoom, AResultKeepsThoseWhoHaveGone) {
  start(1);
  hold(ann, 1);
  hold(bo, 1);
  send(cy, "leave");
  send(host, "remove", {{"id", bo.id()}});
  const json result = enter().game();
  EXPECT_EQ(result["seats"], json({ann.id(), bo.id(), cy.id()}));
  EXPECT_EQ(result["names"], json({"Ann", "A removed player", "Cy"}));
}

TEST_F(InRoom, ATapThatHasExpiredIsNotPlayed) {
  start(100);
  wait(8s);
  json tap = {{"turn", host.game()["turn"]}, {"seconds", 3}, {"expires", 5000}};
  send(ann, "hold", tap);
  EXPECT_EQ(ann.farewell(), "late");
  EXPECT_EQ(holder(), ann.id());
  EXPECT_EQ(send(come_back(ann), "hold", tap), "") << "a new socket counts from 0";
  EXPECT_EQ(holder(), bo.id());
  tap["expires"] = "soon";
  EXPECT_THAT(send(bo, "hold", tap), HasSubstr("expires"));
}

TEST_F(InRoom, RemovingALostSeatFreesItsName) {
  drop(ann);
  const Page& new_phone = enter();
  EXPECT_THAT(send(new_phone, "sit", {{"name", "Ann"}}), HasSubstr("remove the old seat"));
  send(host, "remove", {{"id", ann.id()}});
  EXPECT_EQ(send(new_phone, "sit", {{"name", "Ann"}}), "");
}

TEST_F(InRoom, ARemovedNameLeavesTheReports) {
  start(1);
  hold(ann, 1);
  hold(bo, 1);
  for (const Page* page : {&bo, &cy}) send(host, "remove", {{"id", page->id()}});
  EXPECT_EQ(host.game()["winner"]["name"], "A removed player");
  EXPECT_EQ(host.game()["last"]["player"]["name"], "A removed player");
}

TEST_F(InRoom, TheGameWaitsWhileNobodyIsThere) {
  start(100);
  for (Page& page : pages) drop(page);
  wait(10min);
  EXPECT_EQ(hold(come_back(ann), 1), "");
}

TEST_F(InRoom, ALateJoinerPlaysTheNextGame) {
  start(1);
  const Page& di = join("Di");
  EXPECT_EQ(di.game()["seats"].size(), 3U);
  EXPECT_THAT(hold(di, 1), HasSubstr("not your turn"));
  EXPECT_THAT(send(host, "start"), HasSubstr("a game is on"));
  hold(ann, 1);
  hold(bo, 1);
  send(host, "start");
  EXPECT_EQ(di.game()["seats"][3], di.id());
}

TEST_F(InRoom, RemovingPlayersMovesTheGameOn) {
  start(100);
  wait(15s);
  send(host, "remove", {{"id", ann.id()}});
  EXPECT_EQ(ann.farewell(), "removed");
  EXPECT_EQ(holder(), bo.id());
  EXPECT_EQ(bo.game()["msLeft"], 20'000);
  EXPECT_NE(come_back(ann).id(), ann.id());
  EXPECT_THAT(send(host, "remove", {{"id", ann.id()}}), HasSubstr("left already"));
  send(cy, "leave");
  EXPECT_EQ(host.game()["winner"]["name"], "Bo");
  EXPECT_THAT(send(host, "start"), HasSubstr("two players"));
}

TEST_F(InRoom, ALockKeepsOutOnlyNewcomers) {
  const Page& watcher = enter();
  send(host, "set", {{"locked", true}});
  EXPECT_EQ(enter().farewell(), "locked");
  EXPECT_THAT(send(watcher, "sit", {{"name", "Di"}}), HasSubstr("locked"));
  EXPECT_EQ(come_back(ann).id(), ann.id());
  send(host, "set", {{"locked", false}});
  EXPECT_EQ(send(watcher, "sit", {{"name", "Di"}}), "");
}

TEST_F(InRoom, NamesAreCleanAndDifferent) {
  const Page& page = enter();
  EXPECT_THAT(send(page, "sit", {{"name", " aNN "}}), HasSubstr("taken"));
  EXPECT_THAT(send(page, "sit", {{"name", " \u200b"}}), HasSubstr("type a name"));
  EXPECT_THAT(send(page, "sit", {{"name", "a\nb"}}), HasSubstr("control"));
  EXPECT_THAT(send(page, "sit", {{"name", std::string(41, 'a')}}), HasSubstr("40 characters"));
  EXPECT_EQ(send(page, "sit", {{"name", "Zoe\u0308 \"<b>\\"}}), "");
  EXPECT_THAT(send(page, "sit", {{"name", "Twice"}}), HasSubstr("seat already"));
  EXPECT_EQ(each_player("name"), json({"Ann", "Bo", "Cy", "Zoë \"<b>\\"}));
}

TEST_F(InRoom, NamesThatReadAlikeAreOneName) {
  join("Di Lee");
  join("👩\u200d🚀");
  const Page& page = enter();
  for (const char* name : {"Di  Lee", "di\u00a0lee", "Ａｎｎ", "Ann\u3164", "A\u200dnn"}) {
    EXPECT_THAT(send(page, "sit", {{"name", name}}), HasSubstr("taken")) << name;
  }
  for (const char* name : {"\u3164", "\uffa0 \u115f", "\u2800", "\u200d", "\ufe0f"}) {
    EXPECT_THAT(send(page, "sit", {{"name", name}}), HasSubstr("type a name")) << name;
  }
  EXPECT_THAT(send(page, "sit", {{"name", "👩\u200d🚀"}}), HasSubstr("'👩\u200d🚀' is taken"));
  EXPECT_EQ(send(page, "sit", {{"name", "Dilee"}}), "");
}

TEST_F(InRoom, InitialsAreWholeLettersAndEmoji) {
  for (const char* name : {"Mary Jo  Li", "🇫🇷 Léa", "👩\u200d🚀", "X", "王小明"}) join(name);
  EXPECT_EQ(each_player("initials"),
            json({"An", "Bo", "Cy", "ML", "🇫🇷L", "👩\u200d🚀", "X", "王小"}));
}

TEST_F(InRoom, AMatchThatNobodyCanWinIsRefused) {
  EXPECT_THAT(send(host, "set", {{"longestFuse", 1}, {"target", 5}}),
              HasSubstr("could ever score"));
  EXPECT_EQ(send(host, "set", {{"longestFuse", 10}, {"target", 5}}), "");
  for (const Page* page : {&ann, &bo, &cy}) send(*page, "leave");
  for (int bot = 0; bot < 2; ++bot) send(host, "addBot", {{"kind", "bold"}});
  EXPECT_THAT(send(host, "start"), HasSubstr("longer than 10"));
  send(host, "addBot", {{"kind", "timid"}});
  EXPECT_EQ(send(host, "start"), "");
}

TEST_F(InRoom, AnEstimateChangesNothing) {
  const json before = host.room();
  const json wish = {{"longestFuse", 30}, {"target", 100}};
  EXPECT_EQ(send(host, "estimate", wish), "");
  EXPECT_THAT(send(host, "estimate", {{"shortestFuse", 181}}), HasSubstr("backwards"));
  EXPECT_EQ(come_back(host).room(), before);
  send(host, "set", wish);
  EXPECT_EQ(host.last("estimate")["length"], host.room()["length"]);
}

TEST_F(InRoom, EachPlayersLastTurnIsKeptUntilTheirNext) {
  start(100);
  drop(ann);
  wait(20s);
  hold(bo, 3);
  EXPECT_EQ(come_back(ann).game()["lastTurns"],
            json({{{"seconds", 10}, {"caught", false}, {"timedOut", true}},
                  {{"seconds", 3}, {"caught", false}, {"timedOut", false}},
                  nullptr}));
}

TEST_F(InRoom, BadSettingsChangeNothing) {
  const json before = host.room()["settings"];
  EXPECT_THAT(send(host, "set", {{"locked", true}, {"shortestFuse", 181}}), HasSubstr("backwards"));
  EXPECT_THAT(send(host, "set", {{"longestFuse", 3601}}), HasSubstr("1 to 3600"));
  EXPECT_THAT(send(host, "set", {{"longestFuse", 9}, {"turnSeconds", 2.5}}), HasSubstr("whole"));
  EXPECT_THAT(send(host, "set", {{"locked", "yes"}}), HasSubstr("true or false"));
  EXPECT_EQ(come_back(host).room()["settings"], before);
}

TEST_F(InRoom, BotsSitLastAndPlayByThemselves) {
  for (const char* kind : {"bold", "timid", "bold"}) send(host, "addBot", {{"kind", kind}});
  EXPECT_THAT(send(host, "addBot", {{"kind", "sly"}}), HasSubstr("choose timid"));
  send(host, "sit", {{"name", "Di"}});
  EXPECT_EQ(each_player("name"),
            json({"Ann", "Bo", "Cy", "Di", "Bold Bot", "Timid Bot", "Bold Bot 2"}));
  start(100);
  for (const Page* page : {&ann, &bo, &cy, &host}) hold(*page, 1);
  for (const int seconds : {10, 1, 10}) {
    wait(1s);
    EXPECT_EQ(host.game()["last"]["seconds"], seconds);
  }
  EXPECT_EQ(holder(), ann.id());
}

TEST_F(InRoom, AMatchGoesOnByItselfUntilSomebodyWins) {
  send(cy, "leave");
  start(12, 12);
  hold(ann, 9);
  EXPECT_EQ(host.game()["atRisk"], json({9, 0}));
  hold(bo, 3);
  EXPECT_EQ(host.game()["phase"], "scores");
  EXPECT_EQ(host.game()["points"], json({9, 0}));
  wait(10s);
  EXPECT_EQ(host.game()["number"], 2);
  hold(bo, 2);
  hold(ann, 5);
  hold(bo, 10);
  EXPECT_EQ(host.game()["points"], json({14, 0}));
  EXPECT_EQ(host.game()["winner"]["name"], "Ann");
}

TEST_F(InRoom, HoldsAHundredPlayersAndSomeWatchers) {
  for (int seat = 4; seat <= 100; ++seat) send(host, "addBot", {{"kind", "timid"}});
  EXPECT_THAT(send(host, "addBot", {{"kind", "timid"}}), HasSubstr("100 seats"));
  EXPECT_THAT(send(host, "sit", {{"name", "Di"}}), HasSubstr("100 seats"));
  for (std::size_t member = 102; member < limits::members_in_room; ++member) enter();
  Page& last = enter();
  EXPECT_FALSE(last.is_closed);
  EXPECT_EQ(enter().farewell(), "full");
  EXPECT_EQ(come_back(ann).id(), ann.id());
  drop(last);
  EXPECT_FALSE(enter().is_closed);
}

TEST_F(InRoom, OffersAShortFuseToAClass) {
  EXPECT_EQ(host.room()["shorter"], nullptr);
  for (int seat = 4; seat <= 30; ++seat) join(std::to_string(seat));
  EXPECT_NEAR(host.room()["length"]["turns"].get<double>(), 500, 25);
  const json offer = host.room()["shorter"];
  EXPECT_LE(offer["minutes"], 12);
  send(host, "set", {{"longestFuse", offer["longestFuse"]}});
  EXPECT_EQ(host.room()["length"], offer);
}

}  // namespace
}  // namespace hotpotato::rooms
