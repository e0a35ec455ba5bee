#include "core/export/formats/cairo_output.hpp"
#include "core/export/reports/report.hpp"
#include "core/export/working_pictures.hpp"

#include <limits>
#include <ostream>

namespace pixelstep {
namespace {

using namespace art;

constexpr double margin = 54;
constexpr float tableText = 14;

class Pdf final : public Handout {
public:
  Pdf(std::ostream& out, const std::string& title, Paper paper)
      : out_(out), pdf_({title, ""}), paperSize_(paper == Paper::A4 ? Vec(793.7, 1122.52) : Vec(816, 1056)) {}

  void say(Voice voice, const std::string& text) override {
    switch (voice) {
    case Voice::Title: return write(text, palette_.ink, {Face::Bold, 26}, 0, 8);
    case Voice::Section:
      if (std::exchange(inSection_, true)) flush();
      return write(text, palette_.ink, {Face::Bold, 18}, 22, 4);
    case Voice::Heading: return write(text, palette_.muted, {Face::Bold, 14}, 10, 3);
    case Voice::Body: return write(text, palette_.ink, {Face::Regular, 15}, 0, 4);
    case Voice::Working: return write(text, palette_.ink, {Face::Regular, 13}, 0, 2);
    case Voice::Note: return write(text, palette_.muted, {Face::Regular, 12}, 0, 1);
    }
  }

  void table(const ReportTable& table) override {
    const std::vector<Picture> lines = linesOf(table, width());
    const auto heading = std::make_shared<const Picture>(lines.front());
    section_.push_back({lines.front(), 8, true});
    for (std::size_t i = 1; i < lines.size(); ++i) section_.push_back({lines[i], 0, false, heading});
    skip(6);
  }

  void matrix(std::size_t size, const std::vector<Value>& cells, Notation notation) override {
    section_.push_back({matrixPicture({{"", {}, size, cells}}, notation, palette_)});
  }

  void figure(const Picture& picture, const ReportTable& beside) override {
    const double room = width() - picture.size.x - 18;
    Picture both = picture;
    const bool fits = !beside.columns.empty() && beside.rows <= 24 &&
                      TableRows(beside, palette_, tableText, std::numeric_limits<double>::infinity()).width() <= room;
    double top = 8;
    for (const Picture& line : fits ? linesOf(beside, room) : std::vector<Picture>()) {
      both.place(line, {width() - room, top});
      top += line.size.y;
    }
    both.size.y = std::max(both.size.y, top + 4);
    section_.push_back({std::move(both), 2});
    if (!fits && !beside.columns.empty()) table(beside);
  }

  void blankLines(int count) override {
    Picture line(palette_, {width(), 26});
    line.lines({{{0, 24}, {width(), 24}}}, palette_.faint, 0.5);
    for (int i = 0; i < count; ++i) section_.push_back({line});
  }

  void finish() override {
    flush();
    turnPage();
    out_ << pdf_.finish();
  }

private:
  /// What a page never breaks inside.
  struct Block {
    Picture picture;
    double above = 0;
    bool holdsNext = false;
    std::shared_ptr<const Picture> heading{}; ///< goes above it at the top of a page
  };

  double width() const { return std::floor(paperSize_.x - 2 * margin); }
  double height() const { return paperSize_.y - 2 * margin; }
  void skip(double length) { section_.back().picture.size.y += length; }

  void write(const std::string& text, Rgba color, TextStyle style, double above, double below) {
    for (const std::string& words : wrapped(text, style, width())) {
      Picture line(palette_, {width(), leadingOf(style)});
      line.text({0, line.size.y / 2}, words, color, style, {0, 0.5});
      section_.push_back({std::move(line), std::exchange(above, 0), style.face == Face::Bold});
    }
    if (!section_.empty()) skip(below);
  }

  std::vector<Picture> linesOf(const ReportTable& table, double room) const {
    TableRows rows(table, palette_, tableText, room);
    rows.spread(room, table.blank ? 1.6 : 1.25);
    std::vector<Picture> lines{rows.heading()};
    if (table.blank)
      lines.resize(static_cast<std::size_t>(table.rows) + 1, rows.blankRow());
    else
      table.forEachRow([&](const Row& row) { lines.push_back(rows.row(row, palette_.ink)); });
    return lines;
  }

  void put(Picture picture) {
    const double taken = picture.size.y;
    page_.place(std::move(picture), {margin, margin + used_});
    used_ += taken;
  }

  void turnPage() {
    page_.size = paperSize_;
    page_.text(paperSize_ / Vec(2, 1) - Vec(0, margin * 0.6), std::to_string(++pages_), palette_.muted,
               {Face::Regular, 12}, {0.5, 0.5});
    pdf_.add(std::exchange(page_, Picture(palette_)));
    used_ = 0;
  }

  void flush() {
    double whole = 0;
    for (const Block& block : section_) whole += block.above + block.picture.size.y;
    if (used_ > 0 && used_ + whole > height() && (whole <= height() || used_ > height() / 2)) turnPage();
    for (std::size_t i = 0; i < section_.size(); ++i) {
      Block& block = section_[i];
      const double next =
          block.holdsNext && i + 1 < section_.size() ? section_[i + 1].above + section_[i + 1].picture.size.y : 0;
      if (used_ > 0 && used_ + block.above + block.picture.size.y + next > height()) turnPage();
      if (used_ > 0)
        used_ += block.above;
      else if (block.heading)
        put(*block.heading);
      put(std::move(block.picture));
    }
    section_.clear();
  }

  std::ostream& out_;
  PdfWriter pdf_;
  Vec paperSize_;
  const Palette& palette_ = paletteOf(false);
  Picture page_{palette_};
  double used_ = 0;
  int pages_ = 0;
  std::vector<Block> section_;
  bool inSection_ = false;
};

} // namespace

std::unique_ptr<Handout> pdfReport(std::ostream& out, const std::string& title, Paper paper) {
  return std::make_unique<Pdf>(out, title, paper);
}

} // namespace pixelstep
