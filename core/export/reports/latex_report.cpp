#include "core/base/format.hpp"
#include "core/base/text.hpp"
#include "core/export/formats/latex_text.hpp"
#include "core/export/formats/tikz_output.hpp"
#include "core/export/reports/report.hpp"

#include <numeric>
#include <ostream>

namespace pixelstep {
namespace {

using art::latexNumbers;
using art::LatexWrapper;

constexpr Int mostUnbrokenRows = 24;
constexpr double lineWidth = 490; // points, between the margins
constexpr double characterWidth = 4.9;
constexpr double columnPadding = 12;
constexpr double pointsToAPixel = 0.72;

LatexWrapper wrapperOf(LatexForm form, Paper paper) {
  const std::string page = formatted("{}paper,hmargin=18mm,vmargin=20mm", paper == Paper::A4 ? "a4" : "letter");
  constexpr std::string_view tables = "amsmath,array,booktabs,longtable";
  if (form == LatexForm::Fragment) return LatexWrapper::fragment(tables);
  return form == LatexForm::Includable ? LatexWrapper::includable(tables, page)
                                       : LatexWrapper::document(std::string(tables) + ",tikz", page);
}

std::vector<double> widthsOf(const ReportTable& table) {
  std::vector<double> widths;
  widths.reserve(table.fits.size());
  for (const ReportTable::Fit& fit : table.fits)
    widths.push_back(static_cast<double>(std::max<std::size_t>(fit.characters, table.blank ? 4 : 0)) * characterWidth +
                     columnPadding);
  return widths;
}

class Latex final : public Handout {
public:
  Latex(std::ostream& out, LatexForm form, Paper paper)
      : out_(out), wrapper_(wrapperOf(form, paper)), keepsSections_(form == LatexForm::Document) {
    out_ << wrapper_.opening;
  }

  void say(Voice voice, const std::string& text) override {
    const std::string words = voice == Voice::Title ? art::latexText(text) : latexNumbers(text);
    if (voice == Voice::Section && keepsSections_ && std::exchange(inSection_, true)) out_ << "\\filbreak\n";
    switch (voice) {
    case Voice::Title: return paragraph(R"(\Large\bfseries)", words, R"(\medskip)");
    case Voice::Section: return paragraph(R"(\bigskip\bfseries)", words, R"(\nopagebreak\smallskip)");
    case Voice::Heading: return paragraph(R"(\medskip\itshape)", words, R"(\nopagebreak\smallskip)");
    case Voice::Body: return paragraph("", words, R"(\smallskip)");
    case Voice::Working: return paragraph(R"(\small)", words, R"(\vspace{1pt})");
    case Voice::Note: return paragraph(R"(\footnotesize)", words, "");
    }
  }

  void table(const ReportTable& table) override {
    out_ << "\\medskip\\noindent";
    tabular(table, lineWidth);
    out_ << "\\par\\medskip\n";
  }

  void matrix(std::size_t size, const std::vector<Value>& cells, Notation notation) override {
    out_ << R"(\noindent{\renewcommand{\arraystretch}{1.4}$\left[\begin{array}{)" << std::string(size, 'r') << "}\n";
    for (std::size_t i = 0; i < cells.size(); ++i)
      out_ << (cells[i].empty() ? R"(\rule{0pt}{14pt}\rule{28pt}{0.2pt})"
                                : "\\text{" + latexNumbers(cells[i].text(typeset(notation))) + "}")
           << ((i + 1) % size == 0 ? " \\\\\n" : " & ");
    out_ << R"(\end{array}\right]$}\par\smallskip)" << '\n';
  }

  void figure(const art::Picture& picture, const ReportTable& beside) override {
    const std::vector<double> widths = widthsOf(beside);
    const double room = lineWidth - picture.size.x * pointsToAPixel - 14;
    out_ << "\\medskip\\noindent\\raisebox{\\dimexpr\\ht\\strutbox-\\height}{%\n"
         << art::tikzOf(picture, pointsToAPixel) << '}';
    if (!widths.empty() && beside.rows <= mostUnbrokenRows && std::reduce(widths.begin(), widths.end()) <= room) {
      out_ << "\\hfill";
      tabular(beside, room);
      out_ << "\\par\\medskip\n";
    } else {
      out_ << "\\par\n";
      if (!widths.empty()) table(beside);
    }
  }

  void blankLines(int count) override {
    for (int i = 0; i < count; ++i) out_ << R"(\noindent\rule{0pt}{18pt}\dotfill\par)" << '\n';
  }

  void finish() override { out_ << wrapper_.closing; }

private:
  static Notation typeset(Notation notation) { return {notation.decimals, true}; }

  void paragraph(std::string_view style, const std::string& words, std::string_view after) {
    out_ << "{\\raggedright" << style << "\\noindent " << words << "\\par}" << after << '\n';
  }

  static std::string columnsOf(const ReportTable& table, double room) {
    const std::vector<double> widths = widthsOf(table);
    const double widest = widestAllowed(widths, room);
    const double natural = std::reduce(widths.begin(), widths.end());
    // Handwriting needs more room than type.
    const double stretch = table.blank ? std::clamp(room / natural, 1.0, 1.6) : 1;
    std::string spec = table.blank ? "|" : "";
    for (std::size_t i = 0; i < widths.size(); ++i) {
      const double width = std::floor(std::min(widths[i] * stretch, widest) - columnPadding);
      if (table.blank)
        spec += formatted(R"(>{{\centering\arraybackslash}}p{{{}pt}}|)", width - 1);
      else if (widths[i] > widest)
        spec +=
            formatted(R"(>{{\raggedright\arraybackslash}}p{{{:.3f}\linewidth}})", std::max(width, 10.0) / lineWidth);
      else
        spec += table.fits[i].numeric ? 'r' : 'l';
    }
    return spec;
  }

  void row(std::size_t cells, const auto& textAt) {
    for (std::size_t i = 0; i < cells; ++i) out_ << (i > 0 ? " & " : "") << latexNumbers(textAt(i));
    out_ << " \\\\\n";
  }

  void tabular(const ReportTable& table, double room) {
    const bool breaks = table.rows > mostUnbrokenRows;
    const bool blank = table.blank;
    const std::size_t count = table.columns.size();
    out_ << R"({\small\renewcommand{\arraystretch}{)" << (blank ? "1.6" : "1.25") << "}%\n"
         << (breaks ? R"(\begin{longtable}[l]{)" : R"(\begin{tabular}[t]{)") << columnsOf(table, room) << "}\n"
         << (blank ? "\\hline\n" : "\\toprule\n");
    row(count, [&](std::size_t i) { return table.columns[i].heading; });
    out_ << (blank ? "\\hline\n" : "\\midrule\n") << (breaks ? "\\endhead\n" : "");
    for (Int i = 0; blank && i < table.rows; ++i) out_ << std::string(count - 1, '&') << " \\\\ \\hline\n";
    if (!blank)
      table.forEachRow([&](const Row& next) {
        row(count, [&](std::size_t i) { return next.cells[i].text(typeset(table.notation)); });
      });
    out_ << (blank ? "" : "\\bottomrule\n") << (breaks ? "\\end{longtable}}" : "\\end{tabular}}");
  }

  std::ostream& out_;
  LatexWrapper wrapper_;
  bool keepsSections_;
  bool inSection_ = false;
};

} // namespace

std::unique_ptr<Handout> latexReport(std::ostream& out, LatexForm form, Paper paper) {
  return std::make_unique<Latex>(out, form, paper);
}

} // namespace pixelstep
