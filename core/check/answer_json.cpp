#include "core/base/error.hpp"
#include "core/base/format.hpp"
#include "core/base/text.hpp"
#include "core/check/answer_reader.hpp"
#include "core/check/cells.hpp"
#include "core/check/lists.hpp"

#include <algorithm>

namespace pixelstep::grading {
namespace {

std::string cellOf(const Json& value) {
  if (value.is_null()) return "";
  if (value.is_string()) return std::string(trimmed(plainText(value.get_ref<const std::string&>())));
  return value.is_array() && value.size() == 2 ? "(" + cellOf(value[0]) + ", " + cellOf(value[1]) + ")" : value.dump();
}

const Json::array_t& listOf(const Json& value, std::string_view wanted) {
  if (!value.is_array()) refuseValue(value, wanted);
  return value.get_ref<const Json::array_t&>();
}

Token tokenOf(const Json& value) {
  const std::optional<Token> number = value.is_structured() ? std::nullopt : numberIn(cellOf(value));
  if (!number) refuseValue(value, "a number");
  return *number;
}

TypedPoint pointOf(const Json& value) {
  if (value.is_object() && value.contains("x") && value.contains("y"))
    return {tokenOf(value["x"]), tokenOf(value["y"])};
  if (!value.is_array() || value.size() != 2) refuseValue(value, "a point such as [3, 4]");
  return {tokenOf(value[0]), tokenOf(value[1])};
}

class ItemReader {
public:
  /// With no `item`, it is the one that a list would be about.
  ItemReader(Answer& answer, const Assignment& assignment, std::optional<std::size_t> item)
      : answer_(answer), assignment_(assignment), scene_(assignment.solution.scene()), item_(item),
        last_(item ? scene_.firstStageOf(*item + 1) - 1 : assignment.lastStage()) {}

  void read(const Json& entry) {
    if (!entry.is_object()) refuseValue(entry, R"(an object with a "table", "pixels", "paths" or a "matrix")");
    const std::string_view name = scene_.stages[last_].input->about().name;
    if (item_ && entry.contains("algorithm") && cellOf(entry["algorithm"]) != name)
      within("algorithm", [&] { refuseValue(entry["algorithm"], inQuotes(name) + ", as in the scene"); });
    const auto member = [&](const char* key, void (ItemReader::*reader)(const Json&)) {
      if (!entry.contains(key)) return;
      within(key, [&] { entry[key].is_array() ? (this->*reader)(entry[key]) : refuseValue(entry[key], "a list"); });
    };
    member("table", &ItemReader::readTable);
    member("pixels", &ItemReader::readPixels);
    member("paths", &ItemReader::readPaths);
    member("matrix", &ItemReader::readMatrix);
  }

  void readTable(const Json& rows) {
    const std::size_t first = scene_.firstStageOf(scene_.stages[last_].item);
    std::map<std::size_t, TypedTable> tables;
    for (const Json& row : rows) {
      if (!row.is_object()) refuseValue(row, R"(a row such as {"k": 0, "p": 6})");
      std::size_t stage = row.contains("stage") ? first : last_;
      while (stage < last_ && scene_.stages[stage].part->about().name != cellOf(row["stage"])) ++stage;
      addRow(tables[stage], row);
    }
    // A stage with no rows in the answer must have none.
    for (std::size_t stage = first; stage <= last_; ++stage) {
      if (!tables.contains(stage)) {
        answer_.emplace_back().push_back(tableReading(std::make_shared<const TypedTable>(), {}, stage));
      } else if (assignment_.fitOf(tables[stage].headings).isPointList) {
        scene_.stages[last_].outcome.shape ? readPaths(rows) : readPixels(rows);
      } else {
        for (TypedRow& row : tables[stage].rows) row.cells.resize(tables[stage].headings.size());
        answer_.push_back(
            assignment_.readingsOf(std::move(tables[stage]), item_ ? std::optional(stage) : std::nullopt));
      }
    }
  }

private:
  static void addRow(TypedTable& table, const Json& row) {
    std::vector<std::string>& cells = table.rows.emplace_back().cells;
    for (const auto& [key, value] : row.items()) {
      if (key == "stage") continue;
      const auto at = static_cast<std::size_t>(std::ranges::find(table.headings, key) - table.headings.begin());
      if (at == 64) throw InputError("it has more than 64 columns");
      if (at == table.headings.size()) table.headings.push_back(key);
      cells.resize(table.headings.size());
      cells[at] = cellOf(value);
    }
  }

  void readPixels(const Json& list) {
    PixelList pixels;
    for (const Json& pixel : list) pixels.push_back(pixelOf(pointOf(pixel)));
    if (pixels.empty() && scene_.stages[last_].part->about().output == Output::Geometry) return;
    answer_.emplace_back().push_back(pixelReading(std::move(pixels), {item_ ? item_ : assignment_.options.item}));
  }

  void readPaths(const Json& list) {
    if (!scene_.stages[last_].outcome.shape) throw InputError("this item gives no paths");
    const bool isOne = !list.empty() && !(list[0].is_array() && (list[0].empty() || list[0][0].is_structured()));
    std::vector<TypedPath> paths;
    for (const Json& path : isOne ? Json::array({list}) : list) {
      paths.emplace_back();
      for (const Json& point : listOf(path, "a list of points")) paths.back().push_back(pointOf(point));
    }
    answer_.emplace_back().push_back(vertexReading(std::move(paths), last_));
  }

  void readMatrix(const Json& list) {
    const std::size_t stage = item_ ? last_ : assignment_.matrixStage().value_or(last_);
    const std::optional<Matrix>& own = scene_.stages[stage].outcome.matrix;
    if (!own) throw InputError("this item gives no matrix");
    const std::string wanted = formatted("{0} rows of {0} numbers", own->size());
    if (list.size() != own->size()) refuseValue(list, wanted);
    std::vector<Tokens> rows;
    for (const Json& row : list) {
      if (listOf(row, wanted).size() != own->size()) refuseValue(list, wanted);
      rows.emplace_back();
      for (const Json& entry : row) rows.back().push_back(tokenOf(entry));
    }
    answer_.emplace_back().push_back(matrixReading(std::move(rows), stage));
  }

  Answer& answer_;
  const Assignment& assignment_;
  const Scene& scene_;
  std::optional<std::size_t> item_;
  std::size_t last_;
};

} // namespace

Answer readJsonAnswer(const Json& json, const Assignment& assignment) {
  Answer answer;
  if (json.is_array()) {
    ItemReader(answer, assignment, std::nullopt).readTable(json);
  } else if (json.contains("scene")) {
    throw InputError("it is a preset, and not an answer");
  } else if (!json.contains("items")) {
    ItemReader(answer, assignment, std::nullopt).read(json);
  } else {
    const Json& items = json["items"];
    const std::size_t count = assignment.solution.document().scene.size();
    if (!items.is_array() || items.size() != count)
      throw InputError(formatted("items: it must be a list with an entry for each of the scene's {}", count));
    for (std::size_t i = 0; i < count; ++i)
      if (assignment.options.item.value_or(i) == i)
        within(formatted("items[{}]", i), [&] { ItemReader(answer, assignment, i).read(items[i]); });
    if (json.contains("filter") && assignment.solution.scene().samples > 1 && !assignment.options.item)
      within("filter", [&] { ItemReader(answer, assignment, count).read(json["filter"]); });
  }
  return answer;
}

} // namespace pixelstep::grading
