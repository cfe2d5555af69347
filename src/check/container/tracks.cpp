#include "check/container/tracks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "check/words.hpp"
#include "common/text.hpp"

namespace hotpotato::check::container {
namespace {

constexpr std::size_t longest_path = 5;
constexpr int deepest_name = 3;  // As in node.data.name.

// For each class of nodes, the fields that have been seen to point to another of its kind.
using Links = std::map<std::size_t, std::vector<std::string>>;

Links links_in(const Recording& recording) {
  Links links;
  Heap heap;
  for (const Picture& picture : recording.pictures) {
    heap.advance(picture);
    for (const Object& object : picture.objects) {
      for (const Cell& field : object.fields) {
        const Object* const target = heap.find(field);
        if (target == nullptr || target->type != object.type) continue;
        std::vector<std::string>& names = links[object.type];
        if (std::ranges::count(names, field.name) == 0) names.push_back(field.name);
      }
    }
  }
  return links;
}

class Tracker {
 public:
  Tracker(const Recording& recording, std::span<const std::string> players)
      : players_(players), links_(links_in(recording)) {}

  void look_at(const Picture& picture) {
    heap_.advance(picture);
    picture_ = &picture;
    std::set<std::string> paths;  // In a recursion, the innermost call's variable stands for all.
    for (const Frame& frame : picture.frames) {
      for (const Cell& variable : frame.variables) {
        const std::string path = frame.function + " " + variable.name;
        visited_.clear();
        if (paths.insert(path).second) follow(variable, path, {}, 0);
      }
    }
    for (auto& [link, longest] : std::exchange(loose_nodes_, {})) {
      // Such a ring has no first node, so it has no order that could change.
      if (longest.is_ring) std::ranges::sort(longest.row);
      add(fmt::format("{} {}", link.first, link.second), {link.first, true}, std::move(longest));
    }
  }

  std::vector<Track> take_tracks() { return std::move(tracks_); }

 private:
  using Owners = std::vector<const Object*>;

  void follow(const Cell& cell, const std::string& path, Owners owners, std::size_t place) {
    const Object* const object = heap_.find(cell);
    if (object == nullptr || owners.size() >= longest_path) return;
    if (links_.contains(object->type)) {
      follow_links(*object, path, owners, place);
      return;
    }
    if (!visited_.insert(object->id).second) return;
    owners.insert(owners.begin(), object);
    if (object->items) {
      add(path, track_of(object->type, owners), sight_list(*object, *object->items, owners));
      // A dictionary's items are its keys, and its fields are its values.
      if (!object->fields.empty()) {
        add(path + " values", track_of(object->type, owners),
            sight_list(*object, object->fields, owners));
      }
      for (const Cell& item : *object->items) {
        if (item.object) follow(item, path + "." + item.name, owners, 0);
      }
    }
    for (std::size_t index = 0; index < object->fields.size(); ++index) {
      const Cell& field = object->fields[index];
      if (field.object) follow(field, path + "." + field.name, owners, index);
    }
  }

  void follow_links(const Object& first, const std::string& path, const Owners& owners,
                    std::size_t place) {
    const std::vector<std::string>& links = links_.at(first.type);
    for (std::size_t index = 0; index < links.size(); ++index) {
      Sighting sighting = sight_nodes(first, links[index]);
      if (owners.empty() || owners.front()->items) {
        Sighting& longest = loose_nodes_[{first.type, links[index]}];
        if (sighting.row.size() > longest.row.size()) longest = std::move(sighting);
        continue;
      }
      Track track = track_of(first.type, owners);
      track.has_nodes = true;
      track.seniority = {owners.front()->id, place, index};
      sighting.is_busy = which_are_busy(owners);
      add(path + " " + links[index], std::move(track), std::move(sighting));
    }
  }

  static Track track_of(std::size_t type, const Owners& owners) {
    Track track{type};
    for (const Object* owner : owners) track.owners.push_back(owner->type);
    return track;
  }

  void add(const std::string& path, Track track, Sighting sighting) {
    const auto [known, is_new] =
        indexes_.try_emplace({path, track.type, track.owners}, tracks_.size());
    if (is_new) tracks_.push_back(std::move(track));
    tracks_[known->second].sightings.push_back(std::move(sighting));
  }

  std::vector<bool> which_are_busy(const Owners& owners) const {
    std::vector<bool> is_busy;
    for (const Object* owner : owners) {
      const auto is_its_method = [&](const Frame& frame) { return frame.type == owner->type; };
      is_busy.push_back(std::ranges::any_of(picture_->frames, is_its_method));
    }
    return is_busy;
  }

  Sighting sight_list(const Object& list, std::span<const Cell> items, const Owners& owners) {
    Sighting sighting{
        .storage = list.id, .origin = heap_.origin_of(list), .is_busy = which_are_busy(owners)};
    for (const Cell& item : items) {
      sighting.row.push_back(word_for(item));
      sighting.has_changed_inside = sighting.has_changed_inside || has_just_changed(item);
    }
    return sighting;
  }

  Sighting sight_nodes(const Object& first, const std::string& link) {
    Sighting sighting{.storage = first.type, .origin = heap_.origin_of(first)};
    std::vector<const Object*> nodes;
    for (const Object* node = &first; node != nullptr && node->type == first.type;) {
      const auto again = std::ranges::find(nodes, node);
      if (again != nodes.end()) {
        nodes.erase(nodes.begin(), again);  // A node that is out may still point into the ring.
        sighting.is_ring = true;
        break;
      }
      nodes.push_back(node);
      const auto next = std::ranges::find(node->fields, link, &Cell::name);
      node = next == node->fields.end() ? nullptr : heap_.find(*next);
    }
    for (const Object* node : nodes) {
      sighting.row.push_back(word_for_node(*node));
      const auto has_changed = [&](const Cell& field) { return has_just_changed(field); };
      sighting.has_changed_inside = sighting.has_changed_inside || heap_.has_just_changed(*node) ||
                                    std::ranges::any_of(node->fields, has_changed);
    }
    return sighting;
  }

  bool has_just_changed(const Cell& cell) const {
    const Object* const object = heap_.find(cell);
    return object != nullptr && heap_.has_just_changed(*object);
  }

  // The name that is in a text, or in an object that stands for one player.
  std::string name_in(const Cell& cell, int depth) {
    const Object* const object = heap_.find(cell);
    if (object == nullptr) return name_in_text(cell.text);
    return depth == 0 ? "" : name_in_object(*object, depth - 1);
  }

  std::string name_in_object(const Object& object, int depth) {
    constexpr std::size_t longest_tuple = 3;
    const bool is_tuple = object.items && object.fields.empty();
    if (is_tuple && object.items->size() > longest_tuple) return "";
    for (const Cell& part : is_tuple ? *object.items : object.fields) {
      std::string name = is_link(object, part) ? "" : name_in(part, depth);
      if (!name.empty()) return name;
    }
    return "";
  }

  std::string name_in_text(const std::string& text) {
    if (text.empty() || plain_number(players_.front())) return "";
    const auto [known, is_new] = names_.try_emplace(text);
    if (is_new) {
      const std::vector<std::size_t> named = mentions(text, players_);
      if (named.size() == 1) known->second = players_[named.front()];
    }
    return known->second;
  }

  bool is_link(const Object& object, const Cell& field) const {
    const auto links = links_.find(object.type);
    return links != links_.end() && std::ranges::count(links->second, field.name) > 0;
  }

  std::string word_for(const Cell& cell) {
    std::string name = name_in(cell, deepest_name);
    if (!name.empty()) return name;
    return cell.object ? fmt::format("#{}", *cell.object) : cell.text;
  }

  // A queue makes a new node at each pass, so a node goes by what it holds.
  std::string word_for_node(const Object& node) {
    std::string word = name_in_object(node, deepest_name);
    if (!word.empty()) return word;
    for (const Cell& field : node.fields) {
      if (is_link(node, field) || field.text == "true" || field.text == "false") continue;
      word += word_for(field);
    }
    return word;
  }

  std::span<const std::string> players_;
  Links links_;
  Heap heap_;
  const Picture* picture_ = nullptr;
  std::set<std::size_t> visited_;
  std::map<std::pair<std::size_t, std::string>, Sighting> loose_nodes_;
  std::map<std::string, std::string> names_;
  std::map<std::tuple<std::string, std::size_t, std::vector<std::size_t>>, std::size_t> indexes_;
  std::vector<Track> tracks_;
};

}  // namespace

std::vector<Track> tracks_in(const Recording& recording, std::span<const std::string> players) {
  Tracker tracker(recording, players);
  for (const Picture& picture : recording.pictures) tracker.look_at(picture);
  return tracker.take_tracks();
}

}  // namespace hotpotato::check::container
