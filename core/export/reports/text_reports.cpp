#include "core/base/text.hpp"
#include "core/export/characters.hpp"
#include "core/export/reports/report.hpp"
#include "core/io/csv.hpp"
#include "core/io/trace_pass.hpp"

#include <cctype>
#include <ostream>

namespace pixelstep {
namespace {

std::string markdownText(std::string_view text) {
  const std::string plain = art::withEntities(text);
  const auto isWord = [&](std::size_t i) {
    return i < plain.size() && std::isalnum(static_cast<unsigned char>(plain[i])) != 0;
  };
  std::string out;
  for (std::size_t i = 0; i < plain.size(); ++i) {
    // An underscore inside a word, as in line_tie, starts no emphasis.
    const bool marks =
        plain[i] == '_' ? !(isWord(i - 1) && isWord(i + 1)) : std::string_view("\\`*[]|~$#").contains(plain[i]);
    out.append(marks ? 1 : 0, '\\') += plain[i];
  }
  return out;
}

class Markdown final : public ReportWriter {
public:
  explicit Markdown(std::ostream& out) : out_(out) {}

  void say(Voice voice, const std::string& text) override {
    const std::size_t level = voice <= Voice::Heading ? std::to_underlying(voice) + 1U : 0;
    out_ << std::exchange(gap_, "\n") << std::string(level, '#') << (level > 0 ? " " : "") << markdownText(text)
         << '\n';
  }

  void table(const ReportTable& table) override {
    constexpr std::size_t widestPadded = 40;
    const auto widthOf = [&](std::size_t i) {
      return std::clamp<std::size_t>(table.fits[i].characters, 3, widestPadded);
    };
    const auto writeRow = [&](const auto& textAt) {
      std::string line = "|";
      for (std::size_t i = 0; i < table.columns.size(); ++i) {
        const std::string text = textAt(i);
        const std::size_t padding = widthOf(i) - std::min(widthOf(i), characterCount(text));
        const std::size_t before = table.fits[i].numeric ? padding : 0;
        line.append(before + 1, ' ').append(text).append(padding - before + 1, ' ') += '|';
      }
      out_ << line << '\n';
    };
    out_ << std::exchange(gap_, "\n");
    writeRow([&](std::size_t i) { return markdownText(table.columns[i].heading); });
    writeRow([&](std::size_t i) { return std::string(widthOf(i) - 1, '-') + (table.fits[i].numeric ? ':' : '-'); });
    table.forEachRow([&](const Row& row) {
      writeRow([&](std::size_t i) { return markdownText(row.cells[i].text(table.notation)); });
    });
  }

  void matrix(std::size_t size, const std::vector<Value>& cells, Notation notation) override {
    std::vector<Row> rows(size);
    for (std::size_t i = 0; i < cells.size(); ++i) rows[i / size].cells.push_back(cells[i]);
    ReportTable grid(std::vector<Column>(size), notation);
    grid.hold(std::move(rows));
    table(grid);
  }

private:
  std::ostream& out_;
  const char* gap_ = "";
};

class Csv final : public ReportWriter {
public:
  Csv(std::ostream& out, char separator) : out_(out), separator_(separator) {}

  void say(Voice voice, const std::string& text) override {
    if (voice == Voice::Working) return;
    if (std::exchange(started_, true) && voice <= Voice::Heading) out_ << '\n';
    out_ << csvLine({art::printable(text)}, {}, separator_);
  }

  void table(const ReportTable& table) override {
    const std::vector<std::string> keys = flatKeys(table.columns);
    out_ << csvLine({keys.begin(), keys.end()}, {}, separator_);
    table.forEachRow(
        [&](const Row& row) { out_ << csvLine(flatCells(table.columns, row), table.notation, separator_); });
  }

  void matrix(std::size_t size, const std::vector<Value>& cells, Notation notation) override {
    for (std::size_t i = 0; i < cells.size(); ++i)
      out_ << csvCell(cells[i], notation, separator_) << ((i + 1) % size == 0 ? '\n' : separator_);
  }

private:
  std::ostream& out_;
  char separator_;
  bool started_ = false;
};

} // namespace

std::unique_ptr<ReportWriter> markdownReport(std::ostream& out) { return std::make_unique<Markdown>(out); }

std::unique_ptr<ReportWriter> csvReport(std::ostream& out, char separator) {
  return std::make_unique<Csv>(out, separator);
}

} // namespace pixelstep
