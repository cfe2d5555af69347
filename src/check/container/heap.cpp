#include "check/container/heap.hpp"

#include <algorithm>
#include <string_view>

#include "common/text.hpp"

namespace hotpotato::check::container {
namespace {

// The student's code shares a process with the harness, so no member is trusted to be there.
const Value& part_of(const Value& object, std::string_view key) {
  static const Value missing;
  const auto found = std::ranges::find(object.keys, key);
  return found == object.keys.end() ? missing : object.items[found - object.keys.begin()];
}

std::optional<std::size_t> index_in(const Value& number) {
  const auto index = plain_number(number.text);
  if (!index) return std::nullopt;
  return static_cast<std::size_t>(*index);
}

bool is_set(const Value& flag) { return flag.text == "true"; }

Cell cell_from(const Value& value, const std::string& name) {
  if (value.items.empty()) return {name, value.text};
  return {name, "", index_in(value.items.front())};
}

std::vector<Cell> named_cells_from(const Value& pairs) {
  std::vector<Cell> cells;
  for (const Value& pair : pairs.items) {
    if (pair.items.size() == 2) cells.push_back(cell_from(pair.items[1], pair.items[0].text));
  }
  return cells;
}

Object object_from(const Value& json) {
  Object object{.id = index_in(part_of(json, "id")).value_or(0),
                .type = index_in(part_of(json, "class")).value_or(0),
                .fields = named_cells_from(part_of(json, "fields")),
                .is_opaque = is_set(part_of(json, "is_opaque"))};
  const Value& items = part_of(json, "items");
  if (items.type != Value::Type::list) return object;
  std::vector<Cell>& cells = object.items.emplace();
  for (const Value& item : items.items) {
    cells.push_back(cell_from(item, std::to_string(cells.size())));
  }
  return object;
}

Picture picture_from(const Value& json, std::size_t classes) {
  Picture picture{{part_of(json, "file").text, index_in(part_of(json, "line")).value_or(0)}};
  for (const Value& frame : part_of(json, "frames").items) {
    picture.frames.push_back({part_of(frame, "function").text, index_in(part_of(frame, "class")),
                              named_cells_from(part_of(frame, "variables"))});
  }
  for (const Value& entry : part_of(json, "objects").items) {
    Object object = object_from(entry);
    if (object.type < classes) picture.objects.push_back(std::move(object));
  }
  return picture;
}

}  // namespace

Recording read_recording(const Value& heap) {
  Recording recording{.is_cut_short = is_set(part_of(heap, "is_cut_short"))};
  for (const Value& type : part_of(heap, "classes").items) {
    recording.classes.push_back({part_of(type, "name").text, part_of(type, "file").text,
                                 is_set(part_of(type, "holds_any"))});
  }
  for (const Value& picture : part_of(heap, "pictures").items) {
    recording.pictures.push_back(picture_from(picture, recording.classes.size()));
  }
  return recording;
}

void Heap::advance(const Picture& picture) {
  latest_ = &picture;
  for (const Object& object : picture.objects) {
    Entry& entry = entries_.try_emplace(object.id, Entry{&object, latest_, latest_}).first->second;
    entry.object = &object;
    entry.latest = latest_;
  }
}

const Object* Heap::find(const Cell& cell) const {
  if (!cell.object) return nullptr;
  const auto found = entries_.find(*cell.object);
  return found == entries_.end() ? nullptr : found->second.object;
}

bool Heap::has_just_changed(const Object& object) const {
  const Entry& entry = entries_.at(object.id);
  return entry.latest == latest_ && entry.first != latest_;
}

const Line& Heap::origin_of(const Object& object) const {
  return entries_.at(object.id).first->line;
}

}  // namespace hotpotato::check::container
