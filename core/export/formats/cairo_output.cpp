#include "core/export/formats/cairo_output.hpp"

#include "core/base/error.hpp"
#include "core/export/characters.hpp"
#include "core/export/formats/fonts.hpp"

#include <cairo-pdf.h>
#include <cairo-svg.h>

#include <numbers>

namespace pixelstep::art {
namespace {

constexpr double pointsToAPixel = 0.75;

struct Release {
  void operator()(cairo_t* cairo) const { cairo_destroy(cairo); }
  void operator()(cairo_surface_t* surface) const { cairo_surface_destroy(surface); }
};
using Target = std::unique_ptr<cairo_surface_t, Release>;

void check(cairo_status_t status) {
  if (status != CAIRO_STATUS_SUCCESS)
    throw InputError(std::string("cannot be drawn: ") + cairo_status_to_string(status));
}

cairo_status_t appendTo(void* bytes, const unsigned char* data, unsigned int length) {
  static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), length);
  return CAIRO_STATUS_SUCCESS;
}

class Player {
public:
  explicit Player(cairo_t* cairo) : cairo_(cairo) {}

  void operator()(const Picture::Lines& shape) const {
    for (const Polyline& run : shape.runs) {
      follow(run);
      if (shape.dots) cairo_rel_line_to(cairo_, 0.02, 0); // some viewers drop a line of no length
      if (run.size() > 2 && run.front() == run.back()) cairo_close_path(cairo_);
    }
    cairo_set_line_cap(cairo_, shape.dots ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT);
    cairo_set_line_width(cairo_, shape.thickness);
    cairo_stroke(cairo_);
  }

  void operator()(const Picture::Polygon& shape) const {
    follow(shape.corners);
    cairo_fill(cairo_);
  }

  void operator()(const Picture::Boxes& shape) const {
    for (const Box& box : shape.boxes) outline(box, shape.rounding);
    if (shape.thickness > 0) {
      cairo_set_line_width(cairo_, shape.thickness);
      return cairo_stroke(cairo_);
    }
    // Smoothed edges would let the background through between two pixels.
    cairo_set_antialias(cairo_, shape.rounding > 0 ? CAIRO_ANTIALIAS_DEFAULT : CAIRO_ANTIALIAS_NONE);
    cairo_fill(cairo_);
    cairo_set_antialias(cairo_, CAIRO_ANTIALIAS_DEFAULT);
  }

  void operator()(const Picture::Text& shape) const {
    cairo_move_to(cairo_, shape.at.x - shape.anchor * widthOf(shape.words, shape.style), shape.at.y);
    showText(cairo_, shape.words, shape.style);
    cairo_new_path(cairo_);
  }

  void operator()(const Picture::Bitmap& shape) const {
    const Target image(
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, static_cast<int>(shape.width), static_cast<int>(shape.height)));
    check(cairo_surface_status(image.get()));
    std::ranges::transform(shape.colors, reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(image.get())),
                           [](Rgba color) { return colorOf(color).rgb | 0xFF000000U; });
    cairo_surface_mark_dirty(image.get());
    const Vec scale = shape.box.size() / Pixel{shape.width, shape.height}.toVec();
    cairo_save(cairo_);
    cairo_translate(cairo_, shape.box.min.x, shape.box.min.y);
    cairo_scale(cairo_, scale.x, scale.y);
    cairo_set_source_surface(cairo_, image.get(), 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cairo_), CAIRO_FILTER_NEAREST);
    cairo_paint(cairo_);
    cairo_restore(cairo_);
  }

  void operator()(const Picture::Clip& shape) const {
    cairo_reset_clip(cairo_);
    if (!shape.box) return;
    outline(*shape.box, 0);
    cairo_clip(cairo_);
  }

private:
  void follow(const Polyline& points) const {
    cairo_new_sub_path(cairo_);
    for (const Vec point : points) cairo_line_to(cairo_, point.x, point.y);
  }

  void outline(const Box& box, double rounding) const {
    if (rounding == 0) return cairo_rectangle(cairo_, box.min.x, box.min.y, box.size().x, box.size().y);
    const Box centers = box.grown(-rounding);
    double angle = 0;
    cairo_new_sub_path(cairo_);
    for (const Vec at : {centers.max, {centers.min.x, centers.max.y}, centers.min, {centers.max.x, centers.min.y}}) {
      cairo_arc(cairo_, at.x, at.y, rounding, angle, angle + std::numbers::pi / 2);
      angle += std::numbers::pi / 2;
    }
    cairo_close_path(cairo_);
  }

  cairo_t* cairo_;
};

void play(const Picture& picture, const Target& target, double scale) {
  const std::unique_ptr<cairo_t, Release> cairo(cairo_create(target.get()));
  cairo_scale(cairo.get(), scale, scale);
  const auto draw = [&](const Picture::Part& part) {
    const Color color = colorOf(part.color);
    cairo_set_source_rgba(cairo.get(), color.channel(0) / 255.0, color.channel(1) / 255.0, color.channel(2) / 255.0,
                          opacityOf(part.color));
    std::visit(Player(cairo.get()), part.shape);
  };
  std::ranges::for_each(picture.parts, draw);
  check(cairo_status(cairo.get()));
}

Target imageOf(const Picture& picture, int scale) {
  const glm::ivec2 size = glm::ivec2(picture.size) * scale;
  Target image(cairo_image_surface_create(CAIRO_FORMAT_RGB24, size.x, size.y));
  play(picture, image, scale);
  cairo_surface_flush(image.get());
  return image;
}

} // namespace

std::string svgOf(const Picture& picture, const Caption& caption) {
  std::string bytes;
  const Target svg(cairo_svg_surface_create_for_stream(appendTo, &bytes, picture.size.x, picture.size.y));
  play(picture, svg, 1);
  cairo_surface_finish(svg.get());
  check(cairo_surface_status(svg.get()));
  // Cairo writes letters as outlines, so the words go in as well.
  return bytes.insert(bytes.find('>', bytes.find("<svg")) + 1, "\n<title>" + withEntities(caption.title) +
                                                                   "</title>\n<desc>" +
                                                                   withEntities(caption.description) + "</desc>");
}

std::string pngOf(const Picture& picture, int scale) {
  std::string bytes;
  check(cairo_surface_write_to_png_stream(imageOf(picture, scale).get(), appendTo, &bytes));
  return bytes;
}

Raster rasterOf(const Picture& picture, int scale) {
  const Target image = imageOf(picture, scale);
  Raster raster{cairo_image_surface_get_width(image.get()), cairo_image_surface_get_height(image.get()), {}};
  const auto* first = reinterpret_cast<const std::uint32_t*>(cairo_image_surface_get_data(image.get()));
  raster.colors.assign(first, first + std::ptrdiff_t{raster.width} * raster.height);
  return raster;
}

struct PdfWriter::State {
  std::string bytes;
  Target pdf{cairo_pdf_surface_create_for_stream(appendTo, &bytes, 1, 1)};
};

PdfWriter::PdfWriter(const Caption& caption) : state_(std::make_unique<State>()) {
  cairo_surface_t* pdf = state_->pdf.get();
  cairo_pdf_surface_restrict_to_version(pdf,
                                        CAIRO_PDF_VERSION_1_4); // pdflatex warns of a figure that is newer than 1.5
  cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_TITLE, printable(caption.title).c_str());
  cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_SUBJECT, printable(caption.description).c_str());
  cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_CREATOR, "Pixelstep");
  cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_CREATE_DATE, "");
}

PdfWriter::~PdfWriter() = default;

void PdfWriter::add(const Picture& page) {
  cairo_pdf_surface_set_size(state_->pdf.get(), page.size.x * pointsToAPixel, page.size.y * pointsToAPixel);
  play(page, state_->pdf, pointsToAPixel);
  cairo_surface_show_page(state_->pdf.get());
}

std::string PdfWriter::finish() {
  cairo_surface_finish(state_->pdf.get());
  check(cairo_surface_status(state_->pdf.get()));
  return std::move(state_->bytes);
}

} // namespace pixelstep::art
