#include "check/container/finder.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "check/container/declarations.hpp"
#include "check/container/motion.hpp"
#include "check/container/tracks.hpp"
#include "check/words.hpp"

namespace hotpotato::check::container {
namespace {

// A track, and what it shows.
struct Candidate {
  const Track* track;
  Motion motion{};
  /// The student's class that keeps the items, and leaves the game's loop to others.
  std::optional<std::size_t> keeper{};
  bool is_own = false;
  bool plays = false;
  bool is_proven = false;  ///< It changed in every round, and not as a copy would.

  bool shares_storage_with(const Candidate& other) const {
    return track->has_nodes == other.track->has_nodes &&
           motion.full->storage == other.motion.full->storage;
  }
};

bool has_opaque_object(const Recording& recording) {
  return std::ranges::any_of(recording.pictures, [](const Picture& picture) {
    return std::ranges::any_of(picture.objects, &Object::is_opaque);
  });
}

// Whether a text such as "Ann,Bo,Cy" holds every player, and later only some of them.
bool has_shrinking_text(const Recording& recording, std::span<const std::string> players) {
  std::set<std::string> were_full;
  const auto has_shrunk = [&](const Cell& cell) {
    const std::size_t named = mentions(cell.text, players).size();
    if (named >= players.size()) were_full.insert(cell.name);
    return named > 1 && named < players.size() && were_full.contains(cell.name);
  };
  for (const Picture& picture : recording.pictures) {
    for (const Frame& frame : picture.frames) {
      if (std::ranges::any_of(frame.variables, has_shrunk)) return true;
    }
    for (const Object& object : picture.objects) {
      if (std::ranges::any_of(object.fields, has_shrunk)) return true;
    }
  }
  return false;
}

class Finder {
 public:
  Finder(const Recording& recording, std::span<const std::string> players, Ending ending,
         std::span<const File> sources)
      : recording_(recording),
        players_(players),
        ending_(recording.is_cut_short ? Ending::broken : ending),
        sources_(sources),
        tracks_(tracks_in(recording, players)),
        has_hidden_holder_(has_opaque_object(recording) || has_shrinking_text(recording, players)) {
    for (const Track& track : tracks_) {
      const Candidate candidate = candidate_of(track);
      if (candidate.motion.full != nullptr) {
        candidates_.push_back(candidate);
      } else if (has_moved(track)) {
        has_partial_holder_ = true;
      }
    }
  }

  std::optional<Finding> find() const {
    const Candidate* best = nullptr;
    for (const Candidate& candidate : candidates_) {
      if (!candidate.plays) continue;
      if (best == nullptr || rank_of(candidate) > rank_of(*best)) best = &candidate;
    }
    if (best == nullptr) return is_all_still() ? std::optional(Finding{}) : std::nullopt;
    if (!best->is_proven && is_contested(*best)) return std::nullopt;

    const Candidate& shown = as_its_owner_sees(*best);
    Finding finding = describe(shown);
    // A game that went wrong may not have got far enough to show these.
    if (!shown.is_proven) finding.doubtful.emplace_back("queue");
    if (!best->is_proven && best->track->has_nodes) finding.doubtful.emplace_back("circular");
    if (ending_ == Ending::broken && !finding.runner.empty()) finding.doubtful.emplace_back("own");
    if (has_unclear_rival(*best) || is_in_the_dark(*best)) {
      finding.doubtful = {"queue", "own", "linked", "circular", "generic"};
    }
    return finding;
  }

 private:
  bool is_own(std::size_t type) const {
    const auto source = std::ranges::find(sources_, recording_.classes[type].file, &File::path);
    return source != sources_.end() && !source->is_supplied;
  }

  static bool has_moved(const Track& track) {
    const auto differ = [](const Sighting& before, const Sighting& after) {
      return before.row.size() > 1 && (before.row != after.row || after.has_changed_inside);
    };
    return std::ranges::adjacent_find(track.sightings, differ) != track.sightings.end();
  }

  // The last round may leave no trace, as when an array's last slot is only forgotten.
  bool has_every_round(const Motion& motion) const {
    return motion.changes >= 2 && motion.changes + 2 >= players_.size();
  }

  // An owner's container is looked at between the calls of its methods, when it is in order. If the
  // whole game passes within one call, that class runs the game's loop.
  Candidate candidate_of(const Track& track) const {
    std::vector<const Sighting*> all;
    all.reserve(track.sightings.size());
    for (const Sighting& sighting : track.sightings) all.push_back(&sighting);
    Candidate candidate{&track, motion_of(all, players_)};
    if (candidate.motion.full == nullptr) return candidate;
    for (std::size_t owner = 0; owner < track.owners.size() && !candidate.keeper; ++owner) {
      if (!is_own(track.owners[owner])) continue;
      std::vector<const Sighting*> at_rest = all;
      std::erase_if(at_rest, [&](const Sighting* seen) { return seen->is_busy[owner]; });
      Motion motion = motion_of(at_rest, players_);
      const bool is_brief = !has_every_round(candidate.motion) && motion.full != nullptr;
      const bool shows_rounds = motion.changes >= (ending_ == Ending::right ? 2U : 1U);
      if (!is_brief && (!shows_rounds || motion.is_erratic)) continue;
      motion.has_changed_inside = candidate.motion.has_changed_inside;
      candidate.motion = motion;
      candidate.keeper = track.owners[owner];
    }
    candidate.is_own = candidate.keeper || (track.has_nodes && is_own(track.type));

    const Motion& motion = candidate.motion;
    // To walk along nodes, as when they are printed, changes what lies ahead but not the nodes.
    const bool is_only_walked = track.has_nodes && !(motion.has_lost && motion.has_changed_inside);
    const bool is_whole = has_every_round(motion) && !is_only_walked;
    const bool has_begun = ending_ != Ending::right && motion.changes > 0 &&
                           (!is_only_walked || !track.owners.empty());
    candidate.plays = !motion.is_erratic && (is_whole || has_begun);
    candidate.is_proven = candidate.plays && is_whole && !motion.only_drains;
    return candidate;
  }

  // Where several play, as when a list of names is kept beside a ring, the student gets the best.
  static std::tuple<bool, bool, bool, bool, bool, bool> rank_of(const Candidate& candidate) {
    const Track& track = *candidate.track;
    return {candidate.is_proven,
            candidate.is_own,
            track.has_nodes,
            candidate.motion.goes_round,
            candidate.keeper.has_value(),
            track.owners.size() > 1};
  }

  // Many paths lead to one list or ring. We go by that from the class that keeps it, and for nodes,
  // by that class's first pointer.
  const Candidate& as_its_owner_sees(const Candidate& best) const {
    const auto key = [](const Candidate& candidate) {
      const Track& track = *candidate.track;
      return std::tuple(track.owners.empty(), !candidate.keeper, track.seniority);
    };
    const Candidate* first = &best;
    for (const Candidate& other : candidates_) {
      if (other.plays && other.shares_storage_with(best) && key(other) < key(*first)) {
        first = &other;
      }
    }
    return *first;
  }

  // The student's own container may be one that we could not see into.
  bool is_in_the_dark(const Candidate& best) const { return !best.is_own && has_hidden_holder_; }

  // Whether the game may have been played elsewhere, or was about to be.
  bool is_contested(const Candidate& best) const {
    const auto contests = [&](const Candidate& rival) {
      if (rival.shares_storage_with(best)) return false;
      const bool is_as_lively = best.motion.only_drains || !rival.motion.only_drains;
      return (rival.motion.has_lost && is_as_lively) || (rival.is_own && !best.is_own);
    };
    return is_in_the_dark(best) || std::ranges::any_of(candidates_, contests);
  }

  // Whether the players also moved through something in a way that we did not understand.
  bool has_unclear_rival(const Candidate& best) const {
    return std::ranges::any_of(candidates_, [&](const Candidate& rival) {
      const Motion& motion = rival.motion;
      const bool is_walked = rival.track->has_nodes && rival.track->owners.empty();
      if (rival.is_proven || is_walked || rival.shares_storage_with(best)) return false;
      if (motion.only_drains) return motion.is_refilled && rival.is_own;
      return motion.is_erratic || rival.is_own;
    });
  }

  bool is_all_still() const {
    const auto may_play = [&](const Candidate& candidate) {
      const bool is_kept_from_playing = candidate.is_own && ending_ != Ending::right;
      return candidate.motion.changes > 0 || candidate.motion.has_changed_inside ||
             is_kept_from_playing;
    };
    return ending_ != Ending::broken && !recording_.pictures.empty() && !has_partial_holder_ &&
           !has_hidden_holder_ && std::ranges::none_of(candidates_, may_play);
  }

  // The class by which the student knows it.
  std::size_t type_to_name(const Candidate& candidate) const {
    const Track& track = *candidate.track;
    if (candidate.keeper) return *candidate.keeper;
    if (track.has_nodes) return track.owners.empty() ? track.type : track.owners.front();
    // A library's queue may have a list inside it.
    const bool is_wrapped = track.owners.size() > 1 && !is_own(track.owners[1]) &&
                            recording_.classes[track.owners[1]].holds_any;
    return is_wrapped ? track.owners[1] : track.type;
  }

  Finding describe(const Candidate& candidate) const {
    const Track& track = *candidate.track;
    const Motion& motion = candidate.motion;
    const Class& storage = recording_.classes[track.type];
    const Class& named = recording_.classes[type_to_name(candidate)];
    Finding finding{{named.name, {}, line_of_class(named, sources_).value_or(motion.full->origin)}};

    const bool has_own_nodes = track.has_nodes && is_own(track.type);
    const bool holds_any = storage.holds_any && (!candidate.keeper || named.holds_any);
    std::vector<std::string_view>& words = finding.container.words;
    if (motion.goes_round) words.emplace_back("queue");
    if (candidate.is_own) words.emplace_back("own");
    if (has_own_nodes) words.emplace_back("linked");
    if (has_own_nodes && motion.is_ring) words.emplace_back("circular");
    if (holds_any) words.emplace_back("generic");

    // The student has linked nodes that are dictionaries, or that the course supplies.
    if (track.has_nodes && !has_own_nodes && (candidate.keeper || track.owners.empty())) {
      finding.doubtful = {"own", "linked"};
      if (motion.is_ring) finding.doubtful.emplace_back("circular");
    }
    if (track.has_nodes) return finding;
    if (&named != &storage) finding.storage = storage.name;
    const auto runner = std::ranges::find_if(track.owners, [&](auto type) { return is_own(type); });
    if (!candidate.keeper && runner != track.owners.end()) {
      finding.runner = recording_.classes[*runner].name;
    }
    return finding;
  }

  const Recording& recording_;
  std::span<const std::string> players_;
  Ending ending_;
  std::span<const File> sources_;
  std::vector<Track> tracks_;
  bool has_hidden_holder_;             // The players may be in something that has no track.
  std::vector<Candidate> candidates_;  // Those that came to hold every player.
  bool has_partial_holder_ = false;    // Something else changed, which may hold some of them.
};

}  // namespace

std::optional<Finding> find_container(const Recording& recording,
                                      std::span<const std::string> players, Ending ending,
                                      std::span<const File> sources) {
  return Finder(recording, players, ending, sources).find();
}

}  // namespace hotpotato::check::container
