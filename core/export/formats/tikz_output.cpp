#include "core/export/formats/tikz_output.hpp"

#include "core/base/format.hpp"
#include "core/export/formats/fonts.hpp"
#include "core/export/formats/latex_text.hpp"

#include <span>
#include <stdexcept>
#include <utility>

namespace pixelstep::art {
namespace {

std::string number(double value) { return formatted("{}", std::round(value * 100) / 100 + 0.0); }
std::string place(Vec point) { return "(" + number(point.x) + "," + number(point.y) + ")"; }
std::string rectangle(const Box& box) { return place(box.min) + " rectangle " + place(box.max); }

std::string through(const Polyline& points) {
  const bool closed = points.size() > 2 && points.front() == points.back();
  std::string path = place(points.front());
  for (std::size_t i = 1; i < points.size(); ++i)
    path.append(i % 8 == 0 ? "\n  --" : "--").append(closed && i + 1 == points.size() ? "cycle" : place(points[i]));
  return path;
}

class Writer {
public:
  explicit Writer(double points) : points_(points) {}

  void write(const Picture::Part& part) {
    color_ = part.color;
    std::visit(*this, part.shape);
  }

  void operator()(const Picture::Lines& shape) {
    paths("draw", ",line width=" + length(shape.thickness) + (shape.dots ? ",line cap=round" : ""), shape.runs,
          [&](const Polyline& run) { return through(shape.dots ? Polyline{run[0], run[0] + Vec(0.02, 0)} : run); });
  }

  void operator()(const Picture::Polygon& shape) { paths("fill", "", std::span(&shape.corners, 1), through); }

  void operator()(const Picture::Boxes& shape) {
    const std::string corners = shape.rounding > 0 ? ",rounded corners=" + length(shape.rounding) : "";
    const bool drawn = shape.thickness > 0;
    paths(drawn ? "draw" : "fill", corners + (drawn ? ",line width=" + length(shape.thickness) : ""), shape.boxes,
          rectangle);
  }

  void operator()(const Picture::Text& shape) {
    const Face face = shape.style.face;
    const std::string size = length(emOf(shape.style));
    const std::string options = pen();
    out += formatted("\\node[{},anchor=base{}] at {} {{\\fontsize{{{}}}{{{}}}\\{}\\{} {}}};\n", options,
                     shape.anchor == 0 ? " west" : (shape.anchor == 1 ? " east" : ""), place(shape.at), size, size,
                     face == Face::Code || face == Face::CodeBold ? "ttfamily" : "sffamily",
                     face == Face::Bold || face == Face::CodeBold ? "bfseries" : "mdseries", latexText(shape.words));
  }

  [[noreturn]] void operator()(const Picture::Bitmap& /*shape*/) const {
    throw std::logic_error("TikZ takes no bitmap");
  }

  void operator()(const Picture::Clip& shape) {
    if (std::exchange(clipped_, shape.box.has_value())) out += "\\end{scope}\n";
    if (shape.box) out += "\\begin{scope}\\clip " + rectangle(*shape.box) + ";\n";
    defined_.reset();
  }

  std::string out;

private:
  std::string length(double pixels) const { return number(pixels * points_) + "bp"; }

  std::string pen() {
    const Color color = colorOf(color_);
    if (std::exchange(defined_, color) != color) out += formatted("\\definecolor{{pen}}{{HTML}}{{{:06X}}}", color.rgb);
    return opacityOf(color_) < 1 ? "pen,opacity=" + number(opacityOf(color_)) : "pen";
  }

  /// A few to a command, since TeX's time grows with the square of a path's length.
  void paths(std::string_view command, const std::string& options, const auto& pieces, const auto& pathOf) {
    constexpr std::size_t mostToACommand = 200;
    const std::string opening = formatted("\\{}[{}{}]", command, pen(), options);
    for (std::size_t i = 0; i < pieces.size(); ++i) {
      out += i % mostToACommand == 0 ? opening + " " : (i % 4 == 0 ? "\n  " : " ");
      out += pathOf(pieces[i]);
      if ((i + 1) % mostToACommand == 0 || i + 1 == pieces.size()) out += ";\n";
    }
  }

  double points_;
  Rgba color_ = 0;
  std::optional<Color> defined_;
  bool clipped_ = false;
};

} // namespace

std::string tikzOf(const Picture& picture, double points) {
  Writer writer(points);
  for (const Picture::Part& part : picture.parts) writer.write(part);
  writer(Picture::Clip{});
  return formatted("\\begin{{tikzpicture}}[x={0}bp,y=-{0}bp,inner sep=0pt,outer sep=0pt]\n\\useasboundingbox "
                   "{1};\n{2}\\end{{tikzpicture}}%\n",
                   points, rectangle({{0, 0}, picture.size}), writer.out);
}

std::string tikzFileOf(const Picture& picture) {
  constexpr double points = 0.55; // a figure then fits the text of an article
  const Vec page = glm::ceil(picture.size * points) + 1.0;
  const LatexWrapper wrapper =
      LatexWrapper::includable("tikz", formatted("papersize={{{}bp,{}bp}},margin=0pt", page.x, page.y));
  return wrapper.opening + tikzOf(picture, points) + wrapper.closing;
}

} // namespace pixelstep::art
