#include "core/algorithms/clip/outline_walk.hpp"

namespace pixelstep {

using enum LinkedOutlines::Side;
using enum LinkedOutlines::Layout;

OutlineWalk::OutlineWalk(const ClipOutline& subject, const ClipOutline& window, const IndexedRing& index,
                         bool rolesSwapped)
    : lists(subject, window, index) {
  if (rolesSwapped) lists.swapRoles();
  if (lists.layout() == SubjectInside) pieces.push_back(subject.ring);
  if (lists.layout() == WindowInside) {
    pieces.emplace_back();
    for (const LinkedOutlines::Node& node : lists.list(Clip))
      if (node.number) keep(node, Clip, subject.ring);
  }
  std::vector<bool> entered(lists.links().size());
  for (std::size_t link = 0; link < entered.size(); ++link)
    if (lists.links()[link].enters && !entered[link]) walkFrom(link, entered, subject.ring);
}

void OutlineWalk::keep(const LinkedOutlines::Node& node, LinkedOutlines::Side side, const Path& subject) {
  // A corner of the window is on no edge of the subject, so its colour has to come from across the inside.
  const bool needsShade = side == Clip && !node.link && subject.front().shade;
  pieces.back().push_back(
      needsShade ? vertexInside(subject, node.vertex.at).value_or(Vertex{node.vertex.at, subject.front().shade})
                 : node.vertex);
}

void OutlineWalk::walkFrom(std::size_t firstLink, std::vector<bool>& entered, const Path& subject) {
  LinkedOutlines::Side side = Subject;
  std::size_t index = lists.links()[firstLink].node[Subject];
  const auto visit = [&](Visit::Kind kind) {
    if (kind != Visit::Kind::Pass && kind != Visit::Kind::Close) keep(lists.list(side)[index], side, subject);
    visits.push_back({kind, side, index, pieces.size() - 1, pieces.back().size()});
  };
  pieces.emplace_back();
  visit(Visit::Kind::Start);
  // Entries and exits alternate along both lists, so each stretch has one before it, and the walk comes round.
  while (true) {
    index = (index + 1) % lists.list(side).size();
    const LinkedOutlines::Node& node = lists.list(side)[index];
    const LinkedOutlines::Link* link = node.link ? &lists.links()[*node.link] : nullptr;
    if (link == nullptr || !(side == Subject ? link->leaves : link->enters)) {
      visit(node.number ? Visit::Kind::Add : Visit::Kind::Pass);
      continue;
    }
    if (side == Clip) entered[*node.link] = true;
    if (side == Clip && node.link == firstLink) return visit(Visit::Kind::Close);
    visit(Visit::Kind::Turn);
    side = side == Subject ? Clip : Subject;
    index = link->node[side];
  }
}

} // namespace pixelstep
