#include "core/trace/surface.hpp"

#include <algorithm>

namespace pixelstep {

void Surface::fit(PixelBox box, Color background) {
  if (canvas_.box() == box && canvas_.background() == background) return;
  canvas_ = {}; // freed first: two of the largest would take half a gigabyte
  depth_.reset();
  canvas_ = Canvas(box, background);
  tilesAcross_ = ceilDiv(box.width, tileSide);
  const auto tiles = static_cast<std::size_t>(tilesAcross_ * ceilDiv(box.height, tileSide));
  base_.assign(tiles, nullptr);
  written_.assign(tiles, Written::No);
  stamps_.assign(tiles, 0);
}

void Surface::reset(PixelBox box, Color background) {
  fit(box, background);
  restore(Snapshot(base_.size()));
}

Surface& Surface::addDepth() {
  depth_ = std::make_unique<Surface>();
  depth_->fit(canvas_.box(), farDepth);
  depth_->clock_ = clock_ << 24U; // past the stamps of any depth plane before it
  return *depth_;
}

Color* Surface::row(Pixel first, Int count) {
  const std::size_t last = tileOf(first + Pixel{count - 1, 0});
  for (std::size_t tile = tileOf(first); tile <= last; ++tile) written_[tile] = Written::Yes;
  return &canvas_[first];
}

void Surface::clear(const PixelBox& box) {
  for (std::size_t i = 0; i < base_.size(); ++i) {
    if (written_[i] == Written::No && !base_[i]) continue;
    const PixelBox part = boxOfTile(i).cutTo(box);
    for (Int y = 0; y < part.height; ++y)
      std::fill_n(row(part.origin + Pixel{0, y}, part.width), part.width, canvas_.background());
  }
}

PixelBox Surface::boxOfTile(std::size_t tile) const {
  const PixelBox& whole = canvas_.box();
  const Pixel offset = Pixel{static_cast<Int>(tile) % tilesAcross_, static_cast<Int>(tile) / tilesAcross_} * tileSide;
  return {whole.origin + offset, std::min(tileSide, whole.width - offset.x),
          std::min(tileSide, whole.height - offset.y)};
}

Snapshot Surface::save(const Ledger& ledger) {
  constexpr std::size_t allocatorOverhead = 48;
  for (std::size_t i = 0; i < base_.size(); ++i) {
    if (written_[i] == Written::No) continue;
    const PixelBox box = boxOfTile(i);
    const Color first = canvas_[box.origin];
    std::uint32_t differences = 0;
    for (Int y = 0; y < box.height && differences == 0; ++y)
      for (const Color color : std::span(&canvas_[box.origin + Pixel{0, y}], static_cast<std::size_t>(box.width)))
        differences |= color.rgb ^ first.rgb;

    std::vector<Color> pixels;
    if (differences == 0) {
      pixels.push_back(first);
    } else {
      pixels.reserve(static_cast<std::size_t>(box.width * box.height));
      for (Int y = 0; y < box.height; ++y) {
        const Color* from = &canvas_[box.origin + Pixel{0, y}];
        pixels.insert(pixels.end(), from, from + box.width);
      }
    }
    Charge charge(ledger, sizeof(Tile) + allocatorOverhead + pixels.size() * sizeof(Color));
    base_[i] = std::make_shared<const Tile>(std::move(pixels), std::move(charge));
    written_[i] = Written::No;
    stamps_[i] = ++clock_;
  }
  Snapshot snapshot = base_;
  if (depth_) std::ranges::move(depth_->save(ledger), std::back_inserter(snapshot));
  return snapshot;
}

void Surface::paint(std::size_t index, const Tile* tile) {
  const PixelBox box = boxOfTile(index);
  for (Int y = 0; y < box.height; ++y) {
    Color* to = &canvas_[box.origin + Pixel{0, y}];
    if (tile != nullptr && tile->pixels.size() > 1)
      std::copy_n(tile->pixels.begin() + y * box.width, box.width, to);
    else
      std::fill_n(to, box.width, tile != nullptr ? tile->pixels.front() : canvas_.background());
  }
}

void Surface::restore(std::span<const Snapshot::value_type> snapshot) {
  if (snapshot.size() > base_.size())
    usedDepth().restore(snapshot.subspan(base_.size()));
  else if (depth_)
    depth_->reset(canvas_.box(), farDepth);
  for (std::size_t i = 0; i < base_.size(); ++i) {
    if (written_[i] == Written::No && base_[i] == snapshot[i]) continue;
    paint(i, snapshot[i].get());
    base_[i] = snapshot[i];
    written_[i] = Written::No;
    stamps_[i] = snapshot[i] ? ++clock_ : 0;
  }
}

void Surface::stampWrites() {
  if (depth_) depth_->stampWrites();
  ++clock_;
  for (std::size_t i = 0; i < stamps_.size(); ++i)
    if (written_[i] == Written::Yes) stamps_[i] = clock_;
}

} // namespace pixelstep
