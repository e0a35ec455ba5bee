#pragma once

#include "core/editor/job.hpp"
#include "core/export/export.hpp"
#include "core/export/formats/cairo_output.hpp"
#include "ui/widgets/landmarks.hpp"

namespace pixelstep::ui {

/// What an export will look like, drawn in the background by the code that will make the file.
class Preview {
public:
  Preview() = default;
  Preview(const Preview&) = delete;
  Preview& operator=(const Preview&) = delete;
  ~Preview();

  void show(std::shared_ptr<const Run> run, const FigureStyle& style, Int step);
  bool isWorking() const { return job_.running(); }
  void draw(const Rect& area);

private:
  void upload(const art::Raster& raster);

  Job<art::Raster> job_;
  ImTextureData texture_;
  ImVec2 size_;
  std::string fault_;
};

} // namespace pixelstep::ui
