// URLs, the guard, the routes and the API, with no socket.

#include <gmock/gmock.h>

#include "common/bad_input.hpp"
#include "common/quota.hpp"
#include "server/http/date.hpp"
#include "server/http/guard.hpp"
#include "server/http/routes.hpp"
#include "server/http/url.hpp"
#include "support/process.hpp"

namespace hotpotato::server {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

Response reply_to(Request request, const TooLate& too_late = [] { return false; }) {
  const Reply reply = route(std::move(request), HostNames("Teacher-PC", {"Potato.school.test"}));
  if (const auto* work = std::get_if<Work>(&reply)) return (*work)(too_late);
  return std::get<Response>(reply);
}

Response get(const std::string& target) { return reply_to({"GET", target, "localhost:8080"}); }

Response post(const std::string& target, const std::string& body) {
  return reply_to({.method = "POST", .target = target, .host = "localhost", .body = body});
}

testing::AssertionResult is_error(const Response& response, unsigned status,
                                  std::string_view words) {
  if (response.status == status && response.content_type == json_type &&
      response.body.starts_with(R"({"error":")") &&
      response.body.find(words) != std::string::npos) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << response.status << ' ' << response.body.substr(0, 300);
}

TEST(Url, IsDecodedAsAFormIsEncoded) {
  EXPECT_EQ(path_of("/watch?a=b?c"), "/watch");
  EXPECT_THAT(parameters_of("/watch"), ElementsAre());
  EXPECT_THAT(parameters_of("/?name=Zo%C3%ab+B&&shuffle&name=a%2Bb%26c=d&"),
              ElementsAre(input::Parameter{"name", "Zoë B"}, input::Parameter{"shuffle", ""},
                          input::Parameter{"name", "a+b&c=d"}));
  for (const char* bad : {"?a=%", "?a=%4", "?a=%4g", "?a=%-1", "?a=%+1", "?%ff=1", "?a=\xff"}) {
    EXPECT_THROW(parameters_of(bad), BadInput) << bad;
  }
}

TEST(Guard, AnswersOnlyToThisMachinesNames) {
  for (const char* host : {"localhost", "LOCALHOST:80", "127.0.0.1:8080", "192.168.1.5",
                           "[::1]:8080", "teacher-pc:8080", "Teacher-PC.local"}) {
    EXPECT_EQ(reply_to({"GET", "/healthz", host}).status, 200U) << host;
  }
  for (const char* host : {"", "other.test", "localhost.other.test", "127.0.0.1.other.test:8080",
                           "localhost:80@other.test", "localhost; x", "[", "[]", "\xff"}) {
    EXPECT_TRUE(is_error(reply_to({"GET", "/healthz", host}), 403, "use the address")) << host;
  }
}

TEST(Guard, AnswersOnlyToItsOwnPages) {
  EXPECT_EQ(reply_to({"GET", "/healthz", "localhost:8080", "http://localhost:8080"}).status, 200U);
  for (const char* origin : {"null", "", "http://other.test", "http://localhost:8081"}) {
    EXPECT_TRUE(
        is_error(reply_to({"GET", "/ws", "localhost:8080", origin, true}), 403, "own pages"))
        << origin;
  }
}

TEST(Guard, KnowsAMachineByItsFirstLabel) {
  const HostNames names("lab1.school.example");
  for (const char* host : {"lab1.school.example:8080", "LAB1", "lab1.local:8080"}) {
    EXPECT_TRUE(names.includes(host)) << host;
  }
  for (const char* host : {"lab1.other.test", "lab1.school", "school.example", ".local", ""}) {
    EXPECT_FALSE(names.includes(host)) << host;
  }
  EXPECT_FALSE(HostNames("").includes(".local"));
}

TEST(Guard, AnswersToAnAllowedNameThroughAnyProxy) {
  for (const char* host : {"potato.school.test", "potato.school.test:8443", "127.0.0.1:8080"}) {
    for (const char* origin : {"https://potato.school.test:8443", "http://potato.school.test"}) {
      EXPECT_EQ(reply_to({"GET", "/healthz", host, origin}).status, 200U) << host << origin;
    }
    for (const char* origin : {"https://other.test", "https://potato.school.test.other.test",
                               "https://localhost", "ftp://potato.school.test"}) {
      EXPECT_EQ(reply_to({"GET", "/healthz", host, origin}).status, 403U) << host << origin;
    }
  }
  for (const char* name : {"", "https://potato.test", "*.test", "a b", ":80"}) {
    EXPECT_THROW(HostNames("lab1", {name}), BadInput) << name;
  }
}

TEST(Date, IsWrittenAsInRfc9110) {
  EXPECT_EQ(http_date(784111777), "Sun, 06 Nov 1994 08:49:37 GMT");
}

TEST(Guard, PutsNoStrangeHostInThePolicy) {
  EXPECT_THAT(safety_headers("10.0.0.2:80").front().second,
              HasSubstr(" ws://10.0.0.2:80 wss://10.0.0.2:80;"));
  EXPECT_THAT(safety_headers("a; script-src *").front().second, Not(HasSubstr("*")));
}

TEST(Routes, ServeThePagesAndTheirFiles) {
  EXPECT_EQ(get("/").body, test::project_file("web/index.html"));
  EXPECT_EQ(get("/watch?players=3").body, test::project_file("web/watch.html"));
  EXPECT_EQ(get("/room/bcdfg").body, test::project_file("web/room.html"));
  EXPECT_THAT(get("/static/room/main.js").body, HasSubstr("WebSocket"));
  EXPECT_THAT(get("/static/room/main.js").content_type, StartsWith("text/javascript"));
  EXPECT_THAT(get("/static/style.css").content_type, StartsWith("text/css"));
  for (const char* target : {"/nothing", "/static/", "/static/../CMakeLists.txt", "*"}) {
    EXPECT_EQ(get(target).status, 404U) << target;
  }
}

TEST(Routes, ExplainAWrongMethodOrCommand) {
  EXPECT_EQ(get("/api/roster").allowed_methods, "POST");
  EXPECT_TRUE(is_error(post("/api/winner", ""), 405, "GET"));
  EXPECT_TRUE(is_error(get("/api/play"), 404, "choose from"));
  EXPECT_TRUE(is_error(get("/api/serve"), 404, "choose from"));
  EXPECT_TRUE(is_error(get("/ws"), 400, "WebSocket"));
}

TEST(Api, GivesTheCommandsJson) {
  const std::vector<std::pair<std::string, std::string>> questions{
      {"simulate?name=Ann&name=Zo%C3%AB&name=%3Cb%3E&passes=2",
       "simulate Ann Zoë '<b>' --passes 2"},
      {"simulate?name=A&name=B&name=C&shuffle&every=1..6&seed=7&format=json",
       "simulate A B C --shuffle --every 1..6 --seed 7"},
      {"winner?players=1e30&every=3&zero-based=true",
       "winner --players 1e30 --every 3 --zero-based"},
      {"order?players=9&rhyme=one+two+three&rounds=2..4",
       "order --players 9 --rhyme 'one two three' --rounds 2..4"},
      {"when?players=41&every=3&who=16", "when --players 41 --every 3 --who 16"},
      {"rig?players=17&first-out=1&who=13", "rig --players 17 --first-out 1 --who 13"},
      {"odds?players=5&every=1..6", "odds --players 5 --every 1..6"}};
  for (const auto& [target, line] : questions) {
    const Response response = get("/api/" + target);
    EXPECT_EQ(response.status, 200U) << target;
    EXPECT_EQ(response.body, test::shell("hotpotato " + line + " --format json").out);
  }
}

TEST(Api, DrawsAFreshSeedForEachQuestion) {
  const std::string target = "/api/simulate?players=2&every=1..2";
  EXPECT_THAT(get(target).body, HasSubstr(R"("seed":)"));
  EXPECT_NE(get(target).body, get(target).body);
}

TEST(Api, RefusesBadInputAndEveryFile) {
  EXPECT_TRUE(is_error(get("/api/winner?players=3"), 400, "give a count"));
  EXPECT_TRUE(is_error(get("/api/winner?players=3&every=2&every=3"), 400, "twice"));
  EXPECT_TRUE(is_error(get("/api/winner?players=3&every=2&colour=red"), 400, "colour"));
  EXPECT_TRUE(is_error(get("/api/winner?players=3&every=2&format=csv"), 400, "JSON"));
  EXPECT_TRUE(is_error(get("/api/rig?players=9&who=2&up-to=2"), 422, "2"));
  for (const char* file : {"roster=README.md&every=2", "roster=-&every=2",
                           "players=3&every=@README.md", "players=3&every=2&batch=README.md"}) {
    EXPECT_TRUE(is_error(get(std::string("/api/winner?") + file), 400, "no file")) << file;
  }
}

TEST(Api, HasLimitsThatNoParameterLifts) {
  for (const char* heavy : {"simulate?players=100000&every=100", "order?players=700000&every=2",
                            "winner?players=4e9&every=1..6"}) {
    const Response response = get(std::string("/api/") + heavy + "&no-limit");
    EXPECT_TRUE(is_error(response, 400, "limit")) << heavy;
    EXPECT_THAT(response.body, Not(HasSubstr("--no-limit")));
  }
}

TEST(Api, GivesUpBeforeOrDuringTheWork) {
  for (const int patience : {0, 1}) {
    int asked = 0;
    const Request request{"GET", "/api/simulate?players=1000&every=200", "localhost"};
    EXPECT_TRUE(is_error(reply_to(request, [&] { return asked++ >= patience; }), 503, "seconds"));
  }
}

TEST(Api, ReadsARoster) {
  EXPECT_EQ(post("/api/roster", "Ann\nBo\n").body,
            R"({"names":["Ann","Bo"],"note":"2 names, 'Ann' to 'Bo'"})"
            "\n");
  const std::string table = "Name,Pet\nAnn,Rex\nBo,Tom\n";
  EXPECT_THAT(post("/api/roster", table).body, StartsWith(R"({"names":["Ann","Bo"],"note":")"));
  EXPECT_THAT(post("/api/roster?column=Pet", table).body, StartsWith(R"({"names":["Rex","Tom"])"));
  EXPECT_TRUE(is_error(post("/api/roster?row=1", table), 400, "column"));
  EXPECT_TRUE(is_error(post("/api/roster", ""), 400, "name"));
}

TEST(Quota, LimitsEachAddressAndAllTogether) {
  Quota quota(10, 6);
  Quota::Share other(quota, "b");
  {
    Quota::Share first(quota, "a");
    EXPECT_TRUE(first.resize(6));
    const Quota::Share moved = std::move(first);
    EXPECT_FALSE(Quota::Share(quota, "a").resize(1));
    EXPECT_FALSE(other.resize(5));
    EXPECT_TRUE(other.resize(4));
  }
  EXPECT_TRUE(other.resize(6));
  EXPECT_TRUE(Quota::Share(quota, "a").resize(4));
}

}  // namespace
}  // namespace hotpotato::server
