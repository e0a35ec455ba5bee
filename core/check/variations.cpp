#include "core/check/variations.hpp"

#include "core/study/convention_changes.hpp"

#include "core/base/text.hpp"
#include "core/engine/mistakes.hpp"
#include "core/engine/scene.hpp"
#include "core/io/fields_json.hpp"

#include <algorithm>
#include <set>

namespace pixelstep::grading {
namespace {

std::string keyOf(const std::string& setting) { return setting.substr(0, setting.find('=')); }

class Varier {
public:
  Varier(const Scene& scene, const Document& document, bool forPixels, bool forImage)
      : conventions_(document.conventions), forPixels_(forPixels) {
    // Items of one algorithm mostly list the same, and a scene may have 100,000 of them.
    std::map<std::string_view, int> seen;
    for (const Stage& stage : scene.stages)
      if (++seen[stage.part->about().name] <= 8) parts_.push_back(stage.part);
    if (forImage) always_ = {"y_axis", "color_rounding"};
    if (forImage && document.canvas.supersample > 1) always_.emplace_back("antialiasing");
  }

  std::vector<Variation> all() {
    std::vector<Variation> found;
    std::vector<Variation> smaller{{}};
    for (int size = 1; size <= 3; ++size) {
      std::vector<Variation> withSetting;
      std::vector<Variation> withMistake;
      for (const Variation& variation : smaller) extend(variation, withSetting, withMistake);
      found.append_range(withSetting);
      found.append_range(withMistake);
      smaller = std::move(withSetting);
    }
    return found;
  }

private:
  /// What bears on an item depends on the conventions, as `circle_update` does on `circle_form`.
  void extend(const Variation& from, std::vector<Variation>& withSetting, std::vector<Variation>& withMistake) {
    const Conventions conventions = withSettings(conventions_, from.settings);
    std::vector<std::string> keys = always_;
    std::vector<const Mistake*> mistakes;
    for (const ItemPtr& part : parts_) {
      const Listing listing = part->listing(conventions);
      for (const std::string_view key : listing.conventions)
        if (!std::ranges::contains(keys, key)) keys.emplace_back(key);
      for (const Mistake* mistake : listing.mistakes)
        if (!std::ranges::contains(mistakes, mistake)) mistakes.push_back(mistake);
    }
    static constexpr std::array onlyInTables{"table_row", "outcode_bits", "clip_order", "vectors", "circle_start"};
    for (const std::string& key : keys) {
      if (std::ranges::contains(from.settings, key, keyOf) || (forPixels_ && std::ranges::contains(onlyInTables, key)))
        continue;
      for (const ConventionChange& change : changesOf(conventions, {key})) {
        std::vector<std::string> settings = from.settings;
        settings.push_back(change.setting);
        if (tried_.emplace(settings.begin(), settings.end()).second) withSetting.push_back({std::move(settings)});
      }
    }
    for (const Mistake* mistake : mistakes) withMistake.push_back({from.settings, mistake});
  }

  Conventions conventions_;
  bool forPixels_;
  std::vector<ItemPtr> parts_;
  std::vector<std::string> always_;
  std::set<std::set<std::string>> tried_;
};

} // namespace

Cause Variation::cause() const {
  std::vector<std::string> glossed = settings;
  for (std::string& setting : glossed) {
    if (keyOf(setting) == "y_axis") setting += " (y flipped)";
    if (setting == "color_rounding=truncate") setting += " (colours truncated)";
  }
  const std::string conventions = joined(glossed, " and ");
  if (mistake == nullptr)
    return {joined(settings, " + "),
            (settings.size() == 1 ? "another convention, " : "other conventions, ") + conventions, "", settings, true};
  std::vector<std::string> names = settings;
  names.emplace(names.begin(), mistake->name);
  return {joined(names, " + "), std::string(mistake->title) + (settings.empty() ? "" : ", under " + conventions),
          std::string(mistake->advice), settings};
}

Conventions withSettings(Conventions conventions, const std::vector<std::string>& settings) {
  Json changes = Json::object();
  for (const std::string& setting : settings) changes[keyOf(setting)] = setting.substr(setting.find('=') + 1);
  readFields(conventions.fields(), changes, ".");
  return conventions;
}

std::vector<Variation> variationsOf(const Scene& scene, const Document& document, bool forPixels, bool forImage) {
  return Varier(scene, document, forPixels, forImage).all();
}

} // namespace pixelstep::grading
