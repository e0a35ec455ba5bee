#pragma once

#include "core/algorithms/clip/outline_contacts.hpp"

#include <array>
#include <cstdint>

namespace pixelstep {

/// A simple polygon without its repeated vertices, and where each of the rest stood as it was given.
struct ClipOutline {
  Path ring;
  std::vector<std::size_t> numbers;
  int winding = 0; ///< +1 counter-clockwise, −1 clockwise, 0 if it has no area

  /// Throws InputError if it has an area but crosses or touches itself.
  ClipOutline(const Path& path, std::size_t firstNumber);
  ClipOutline reversed() const;
};

/// Weiler and Atherton's two lists, which wind the same way and are linked where the outlines meet.
class LinkedOutlines {
public:
  enum Side : std::uint8_t { Subject, Clip };

  struct Node {
    Vertex vertex;
    std::optional<std::size_t> number; ///< if it is a vertex of this list's own outline
    std::optional<std::size_t> link;
  };

  /// At a pinch, where two pieces touch, the subject both leaves and enters. At a mere touch it does neither.
  struct Link {
    std::array<std::size_t, 2> node{};
    bool enters = false;
    bool leaves = false;

    /// With in and out exchanged. A pinch becomes a touch, so that the two still alternate.
    Link swapped() const { return {node, leaves && !enters, enters && !leaves}; }
  };

  /// How the outlines lie.
  enum class Layout : std::uint8_t { Crossing, SubjectInside, WindowInside, Apart };

  /// The windings must be equal, and `index` is that of the window's ring.
  LinkedOutlines(const ClipOutline& subject, const ClipOutline& window, const IndexedRing& index);

  const std::vector<Node>& list(Side side) const { return lists_[side]; }
  /// In the subject's order.
  const std::vector<Link>& links() const { return links_; }
  Layout layout() const { return layout_; }
  void swapRoles() {
    for (Link& link : links_) link = link.swapped();
  }

private:
  void fill(Side side, const ClipOutline& outline, const std::vector<IndexedRing::Contact>& contacts);

  std::array<std::vector<Node>, 2> lists_;
  std::vector<Link> links_;
  Layout layout_ = Layout::Apart;
};

/// The point with the colour and normal that a scanline fill of `ring` gives it, or nothing if it is outside.
/// It must not be on the ring.
std::optional<Vertex> vertexInside(const Path& ring, const Point& point);

} // namespace pixelstep
