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

void Surface::clear(const PixelBox& box) {
  for (std::size_t i = 0; i < base_.size(); ++i) {
    if (written_[i] == Written::No && !base_[i]) continue;
    const PixelBox part = boxOfTile(i).cutTo(box);
    if (part.width == 0) continue;
    canvas_.fill(part, canvas_.background());
    written_[i] = Written::Yes;
  }
}

PixelBox Surface::boxOfTile(std::size_t tile) const {
  const PixelBox& whole = canvas_.box();
  const Pixel offset = Pixel{static_cast<Int>(tile) % tilesAcross_, static_cast<Int>(tile) / tilesAcross_} * tileSide;
  return {whole.origin + offset, std::min(tileSide, whole.width - offset.x),
          std::min(tileSide, whole.height - offset.y)};
}

Int Surface::unsavedTiles() const {
  return std::ranges::count(written_, Written::Yes) + (depth_ ? depth_->unsavedTiles() : 0);
}

Snapshot Surface::save(const Ledger& ledger) {
  for (std::size_t i = 0; i < base_.size(); ++i) {
    if (written_[i] == Written::No) continue;
    base_[i] = std::make_shared<const Tile>(canvas_, boxOfTile(i), ledger);
    written_[i] = Written::No;
    stamps_[i] = ++clock_;
  }
  Snapshot snapshot = base_;
  if (depth_) std::ranges::move(depth_->save(ledger), std::back_inserter(snapshot));
  return snapshot;
}

void Surface::restore(std::span<const Snapshot::value_type> snapshot) {
  if (snapshot.size() > base_.size())
    usedDepth().restore(snapshot.subspan(base_.size()));
  else if (depth_)
    depth_->reset(canvas_.box(), farDepth);
  for (std::size_t i = 0; i < base_.size(); ++i) {
    if (written_[i] == Written::No && base_[i] == snapshot[i]) continue;
    if (snapshot[i])
      snapshot[i]->paint(canvas_, boxOfTile(i));
    else
      canvas_.fill(boxOfTile(i), canvas_.background());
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
