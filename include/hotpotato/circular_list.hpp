#pragma once

#include <concepts>
#include <cstddef>
#include <initializer_list>
#include <iterator>
#include <memory>
#include <stdexcept>
#include <type_traits>
#include <utility>

namespace hotpotato {

/// A doubly linked list whose last node links to the first. Every node holds an item: there is no
/// sentinel, so going round the circle never meets a gap.
///
///     +--> [Ann] <--> [Bo] <--> [Cy] <--+
///     +---------------------------------+
///
/// A Cursor goes round and round; an iterator makes one lap. Items never move in memory, so a
/// cursor or a reference is good until its own item is erased, even if the list is moved or
/// swapped.
template <typename T>
class CircularList {
  struct Node {
    T item;
    Node* previous = this;  // A node on its own is a circle of one.
    Node* next = this;
  };

  template <typename Item>
  class Iterator;

 public:
  using value_type = T;
  using size_type = std::size_t;
  using iterator = Iterator<T>;
  using const_iterator = Iterator<const T>;

  /// A place in the circle. Stepping past the last item arrives at the first, in O(1).
  class Cursor {
   public:
    Cursor() = default;
    T& operator*() const { return node_->item; }
    T* operator->() const { return std::addressof(node_->item); }
    Cursor& operator++() { return *this = Cursor(node_->next); }
    Cursor& operator--() { return *this = Cursor(node_->previous); }
    bool operator==(const Cursor&) const = default;

   private:
    friend CircularList;
    explicit Cursor(Node* node) : node_(node) {}
    Node* node_ = nullptr;
  };

  CircularList() = default;

  // These two start from the default constructor, so that the destructor frees the nodes made so
  // far if copying an item throws.
  CircularList(std::initializer_list<T> items) : CircularList() {
    for (const T& item : items) push_back(item);
  }
  CircularList(const CircularList& other)
    requires std::copy_constructible<T>
      : CircularList() {
    for (const T& item : other) push_back(item);
  }

  CircularList(CircularList&& other) noexcept { swap(*this, other); }

  /// If copying throws, this list is unchanged.
  CircularList& operator=(const CircularList& other)
    requires std::copy_constructible<T>
  {
    if (this != &other) *this = CircularList(other);
    return *this;
  }
  CircularList& operator=(CircularList&& other) noexcept {
    CircularList taken(std::move(other));
    swap(*this, taken);
    return *this;
  }

  ~CircularList() { clear(); }

  friend void swap(CircularList& a, CircularList& b) noexcept {
    std::swap(a.first_, b.first_);
    std::swap(a.size_, b.size_);
  }

  size_type size() const noexcept { return size_; }
  [[nodiscard]] bool empty() const noexcept { return size_ == 0; }

  /// The first item, and a cursor on it. O(1). They throw std::out_of_range if there is none.
  T& front() { return first_node()->item; }
  const T& front() const { return first_node()->item; }
  Cursor cursor() { return Cursor(first_node()); }

  /// Adds an item between the last and the first. O(1). If it throws, the list is unchanged.
  /// Iterators survive, except those of an empty list.
  void push_back(T item) {
    Node* node = new Node{std::move(item)};
    if (empty()) first_ = node;
    node->previous = first_->previous;
    node->next = first_;
    node->previous->next = node;
    node->next->previous = node;
    ++size_;
  }

  /// Unlinks the item at `place`, and returns a cursor on the next one (or `Cursor{}` if none is
  /// left). O(1). Throws std::out_of_range if there is no item. Other cursors survive; iterators
  /// do not.
  Cursor erase(Cursor place) {
    if (empty() || place.node_ == nullptr) throw std::out_of_range("no item to erase");
    Node* node = place.node_;
    Node* next = size_ == 1 ? nullptr : node->next;
    node->previous->next = node->next;
    node->next->previous = node->previous;
    if (node == first_) first_ = next;
    delete node;
    --size_;
    return Cursor(next);
  }

  /// Makes the item at `place` the first. O(1): no link changes. Iterators do not survive.
  /// Throws std::out_of_range if there is no item.
  void rotate_to(Cursor place) {
    if (empty() || place.node_ == nullptr) throw std::out_of_range("no item to make the first");
    first_ = place.node_;
  }

  /// O(n). A loop, because nodes that freed each other would overflow the stack on a long list.
  void clear() noexcept {
    for (; size_ > 0; --size_) delete std::exchange(first_, first_->next);
    first_ = nullptr;
  }

  iterator begin() noexcept { return {first_, first_}; }
  iterator end() noexcept { return {first_, nullptr}; }
  const_iterator begin() const noexcept { return {first_, first_}; }
  const_iterator end() const noexcept { return {first_, nullptr}; }

 private:
  Node* first_node() const {
    if (empty()) throw std::out_of_range("the list is empty");
    return first_;
  }

  Node* first_ = nullptr;
  size_type size_ = 0;
};

/// One lap. A circle has no end of its own, so the iterator remembers where the lap began, and
/// becomes null when it gets back there.
template <typename T>
template <typename Item>
class CircularList<T>::Iterator {
 public:
  using iterator_category = std::bidirectional_iterator_tag;
  using value_type = T;
  using difference_type = std::ptrdiff_t;
  using pointer = Item*;
  using reference = Item&;

  Iterator() = default;
  Iterator(Node* first, Node* node) : first_(first), node_(node) {}
  operator Iterator<const T>() const
    requires(!std::is_const_v<Item>)
  {
    return {first_, node_};
  }

  Item& operator*() const { return node_->item; }
  Item* operator->() const { return std::addressof(node_->item); }

  Iterator& operator++() {
    node_ = node_->next == first_ ? nullptr : node_->next;
    return *this;
  }
  Iterator& operator--() {
    node_ = node_ == nullptr ? first_->previous : node_->previous;
    return *this;
  }
  Iterator operator++(int) { return std::exchange(*this, ++Iterator(*this)); }
  Iterator operator--(int) { return std::exchange(*this, --Iterator(*this)); }

  friend bool operator==(const Iterator& a, const Iterator& b) { return a.node_ == b.node_; }

 private:
  Node* first_ = nullptr;
  Node* node_ = nullptr;
};

}  // namespace hotpotato
