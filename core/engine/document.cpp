#include "core/engine/document.hpp"

#include "core/base/error.hpp"
#include "core/base/format.hpp"

namespace pixelstep {
namespace {

void renumberItems(Document& document, const auto& renumbered) {
  for (Breakpoint& breakpoint : document.breakpoints) breakpoint.item = breakpoint.item.transform(renumbered);
  for (Bookmark& bookmark : document.bookmarks) bookmark.place.item = renumbered(bookmark.place.item);
  if (document.rival) document.rival->item = renumbered(document.rival->item);
}

} // namespace

void CanvasSettings::check() const {
  if (box.width < 1 || box.height < 1) throw InputError("size: a canvas is at least 1 × 1");
  if (std::max(box.width, box.height) * supersample > limits::canvasSide)
    throw InputError(formatted("size: {} × {}{} is past the limit for a canvas, {} × {}", box.width, box.height,
                               supersample > 1 ? formatted(", supersampled {} times,", supersample) : "",
                               limits::canvasSide, limits::canvasSide));
  within("origin", [&] { checkCoordinates(box.origin.toPoint()); });
}

void Document::insertItem(std::size_t index, ItemPtr item) {
  scene.insert(scene.begin() + static_cast<std::ptrdiff_t>(index), std::move(item));
  renumberItems(*this, [&](std::size_t old) { return old >= index ? old + 1 : old; });
}

void Document::removeItem(std::size_t index) {
  scene.erase(scene.begin() + static_cast<std::ptrdiff_t>(index));
  std::erase_if(breakpoints, [&](const Breakpoint& breakpoint) { return breakpoint.item == index; });
  std::erase_if(bookmarks, [&](const Bookmark& bookmark) { return bookmark.place.item == index; });
  if (rival && rival->item == index) {
    // One that only changes the whole scene can do without its item.
    if (scene.empty() || !rival->algorithm.empty() || !rival->parameters.empty())
      rival.reset();
    else
      rival->item = std::min(index, scene.size() - 1);
  }
  renumberItems(*this, [&](std::size_t old) { return old > index ? old - 1 : old; });
}

void Document::swapItems(std::size_t a, std::size_t b) {
  std::swap(scene.at(a), scene.at(b));
  renumberItems(*this, [&](std::size_t old) { return old == a ? b : (old == b ? a : old); });
}

bool Document::runsLike(const Document& other) const {
  const auto inputsOf = [](const Document& of) {
    return std::tie(of.canvas.box, of.canvas.background.channels, of.canvas.background.given, of.canvas.supersample,
                    of.conventions, of.scene, of.time, of.vertexShader, of.fragmentShader);
  };
  return inputsOf(*this) == inputsOf(other);
}

} // namespace pixelstep
