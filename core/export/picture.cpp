#include "core/export/picture.hpp"

#include "core/base/shared.hpp"
#include "core/export/characters.hpp"
#include "core/export/formats/fonts.hpp"

namespace pixelstep::art {
namespace {

/// Each with the space that follows it.
std::vector<std::string> wordsOf(std::string_view text) {
  constexpr std::size_t longestGroup = 24; // bytes
  std::vector<std::string> words(1);
  for (const auto& [code, bytes] : charactersOf(text)) {
    std::string& word = words.back() += bytes;
    const bool inGroup = std::ranges::count(word, '(') > std::ranges::count(word, ')') && word.size() < longestGroup;
    if ((code == U' ' && !inGroup) || word.size() > 2 * longestGroup) words.emplace_back();
  }
  return words;
}

} // namespace

void Picture::lines(const std::vector<Polyline>& runs, Rgba color, double thickness) {
  if (runs.empty()) return;
  if (auto* last = lastIn<Lines>(color); last != nullptr && !last->dots && last->thickness == thickness)
    last->runs.insert(last->runs.end(), runs.begin(), runs.end());
  else
    parts.emplace_back(color, Lines{runs, thickness});
}

void Picture::disc(Vec center, double radius, Rgba color) {
  if (auto* last = lastIn<Lines>(color); last != nullptr && last->dots && last->thickness == 2 * radius)
    last->runs.push_back({center});
  else
    parts.emplace_back(color, Lines{{{center}}, 2 * radius, true});
}

void Picture::fill(const Box& box, Rgba color, double rounding) {
  if (auto* last = lastIn<Boxes>(color); last != nullptr && last->thickness == 0 && last->rounding == rounding)
    last->boxes.push_back(box);
  else
    parts.emplace_back(color, Boxes{{box}, rounding});
}

void Picture::frame(const Box& box, Rgba color, double rounding, double thickness) {
  parts.emplace_back(color, Boxes{{box.grown(-0.5)}, std::max(0.0, rounding - 0.5), thickness});
}

void Picture::text(Vec at, std::string_view words, Rgba color, TextStyle style, Vec anchor) {
  const double baseline = std::round(at.y - anchor.y * style.size + ascentOf(style));
  if (!words.empty()) parts.emplace_back(color, Text{{at.x, baseline}, std::string(words), style, anchor.x});
}

Vec Picture::sizeOf(std::string_view words, TextStyle style) const { return {widthOf(words, style), style.size}; }

void Picture::place(Picture other, Vec at, double scale) {
  const auto move = [&](Vec& point) { point = at + point * scale; };
  const auto moveBox = [&](Box& box) { box = {at + box.min * scale, at + box.max * scale}; };
  const Overloaded moveShape{[&](Lines& shape) {
                               for (Polyline& run : shape.runs) std::ranges::for_each(run, move);
                               shape.thickness *= scale;
                             },
                             [&](Polygon& shape) { std::ranges::for_each(shape.corners, move); },
                             [&](Boxes& shape) {
                               std::ranges::for_each(shape.boxes, moveBox);
                               shape.rounding *= scale;
                               shape.thickness *= scale;
                             },
                             [&](Text& shape) {
                               move(shape.at);
                               shape.style.size *= static_cast<float>(scale);
                             },
                             [&](Bitmap& shape) { moveBox(shape.box); },
                             [&](Clip& shape) {
                               if (shape.box) moveBox(*shape.box);
                             }};
  for (Part& part : other.parts) {
    std::visit(moveShape, part.shape);
    parts.push_back(std::move(part));
  }
}

void Picture::paragraph(std::string_view words, Rgba color, TextStyle style, double indent) {
  for (const std::string& line : wrapped(words, style, size.x - 2 * indent)) {
    text({indent, size.y + leadingOf(style) / 2}, line, color, style, {0, 0.5});
    size.y += leadingOf(style);
  }
}

void Picture::append(Picture other) {
  const double scale = other.size.x > size.x ? size.x / other.size.x : 1;
  const Vec extent = glm::ceil(other.size * scale);
  place(std::move(other), {std::max(0.0, std::round((size.x - extent.x) / 2)), size.y}, scale);
  size.y += extent.y;
}

void Picture::turnGrey() {
  for (Part& part : parts) {
    part.color = inGrey(part.color);
    if (auto* bitmap = std::get_if<Bitmap>(&part.shape))
      std::ranges::transform(bitmap->colors, bitmap->colors.begin(), inGrey);
  }
}

std::vector<std::string> wrapped(std::string_view text, TextStyle style, double width) {
  std::vector<std::string> lines;
  const double space = widthOf(" ", style);
  double used = 0;
  for (const std::string& word : wordsOf(text)) {
    if (word.empty()) continue;
    const double needed = widthOf(word, style);
    if (lines.empty() || used + needed - (word.ends_with(' ') ? space : 0) > width + 0.5) {
      lines.emplace_back();
      used = 0;
    }
    lines.back() += word;
    used += needed;
  }
  return lines;
}

} // namespace pixelstep::art
