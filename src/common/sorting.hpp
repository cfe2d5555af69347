#pragma once

#include <functional>
#include <map>
#include <type_traits>
#include <utility>
#include <vector>

namespace hotpotato {

/// Sorts by a key that is worked out once for each item. Items with equal keys keep their order.
/// (GCC 12's std::stable_sort does not compile cleanly with clang.)
template <typename Order = std::less<>, typename Item, typename Key>
void sort_by(std::vector<Item>& items, const Key& key_of) {
  std::multimap<std::invoke_result_t<Key, const Item&>, Item, Order> sorted;
  for (Item& item : items) {
    auto key = key_of(item);
    sorted.emplace(std::move(key), std::move(item));
  }
  items.clear();
  for (auto& [key, item] : sorted) items.push_back(std::move(item));
}

}  // namespace hotpotato
