// From text to a JSON tree. The functions are declared in json_input.hpp.

#include "core/base/error.hpp"
#include "core/base/limits.hpp"
#include "core/base/text.hpp"
#include "core/engine/mesh_source.hpp"
#include "core/io/json_input.hpp"

#include <set>

namespace pixelstep {
namespace {

/// What people most often mean by text that is not JSON.
std::string adviceFor(std::string_view message, std::string_view token) {
  if (message.contains("unexpected ']'; expected '['") || message.contains("unexpected '}'; expected string"))
    return ". No comma goes after the last entry";
  if (token.ends_with('#')) return ". A comment starts with //, and a colour goes in quotes";
  if (token.ends_with('\'') || token.ends_with('\xE2')) return ". Quotes are plain double ones: \"";
  if (message.contains("UTF-8")) return ". Save the file as UTF-8";
  if (message.contains("invalid comment")) return ". A fraction goes in quotes, as in \"7/2\"";
  return "";
}

/// Reads the text once before any tree is built, for the faults that the tree would hide or not survive.
class Inspector final : public Json::json_sax_t {
public:
  bool null() override { return true; }
  bool boolean(bool /*value*/) override { return true; }
  bool number_integer(number_integer_t /*value*/) override { return coordinate(); }
  bool number_unsigned(number_unsigned_t /*value*/) override { return coordinate(); }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return coordinate(); }
  bool string(string_t& text) override {
    if (levels_.empty() || !levels_.back().isList) return true;
    if (text.contains(',')) coordinate(); // "3,4" is a whole point
    return coordinate();
  }
  bool binary(binary_t& /*value*/) override { return true; }
  bool start_object(std::size_t /*size*/) override { return open(false); }
  bool start_array(std::size_t /*size*/) override { return open(true); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    constexpr std::size_t mostKeys = 100; // an ordered object finds keys one by one
    Level& level = levels_.back();
    if (!level.keys.insert(name).second)
      throw InputError("the key " + inQuotes(name) + " is given twice in one object");
    if (level.keys.size() > mostKeys)
      throw InputError("an object has more keys than any in a preset, at " + inQuotes(name));
    level.sixthsOfAVertex = sameName(name, "points") ? 3 : (sameName(name, "vertices") ? 2 : 0);
    return true;
  }

  bool parse_error(std::size_t /*byte*/, const std::string& token, const Json::exception& error) override {
    const std::string_view message = error.what();
    const std::string cause(message.substr(message.find("] ") + 2, 300));
    throw InputError("it is not valid JSON: " + replaced(cause, "parse error at ", "") + adviceFor(message, token));
  }

private:
  struct Level {
    bool isList;
    std::size_t sixthsOfAVertex; ///< what each number here counts for
    std::set<std::string> keys{};
  };

  bool open(bool isList) {
    checkNesting(std::ssize(levels_) + 1);
    levels_.push_back({isList, levels_.empty() ? 0 : levels_.back().sixthsOfAVertex});
    return true;
  }
  bool close() {
    levels_.pop_back();
    return true;
  }
  bool coordinate() {
    if (!levels_.empty()) sixths_ += levels_.back().sixthsOfAVertex;
    checkMeshSize(sixths_ / 6);
    return true;
  }

  std::vector<Level> levels_;
  std::size_t sixths_ = 0;
};

} // namespace

void checkNesting(Int depth) {
  if (depth > limits::jsonDepth)
    throw InputError("the JSON is nested deeper than the limit of " + std::to_string(limits::jsonDepth) + " levels");
}

Json parseJson(std::string_view text) {
  constexpr bool skipsComments = true;
  Inspector inspector;
  Json::sax_parse(text, &inspector, Json::input_format_t::json, true, skipsComments);
  return Json::parse(text, nullptr, true, skipsComments);
}

} // namespace pixelstep
