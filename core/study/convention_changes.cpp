#include "core/study/convention_changes.hpp"

#include <algorithm>

namespace pixelstep {

std::vector<ConventionChange> changesOf(const Conventions& conventions, const std::vector<std::string_view>& keys) {
  std::vector<ConventionChange> changes;
  Conventions changed;
  for (const Field& field : changed.fields()) {
    if (!std::ranges::contains(keys, field.name)) continue;
    changed = conventions;
    const auto offer = [&](std::string_view value) {
      if (changed != conventions && !std::ranges::contains(changes, changed, &ConventionChange::conventions))
        changes.push_back({std::string(field.name) + "=" + std::string(value), changed});
    };
    if (const auto* slot = std::get_if<ChoiceSlot>(&field.slot)) {
      for (*slot->index = 0; *slot->index < slot->options.size(); ++*slot->index)
        offer(slot->options[*slot->index].name);
    } else if (const auto* sides = std::get_if<TextSlot>(&field.slot)) {
      for (const Option& usual : sides->suggestions)
        offer(*sides->text = usual.name); // those that books use come first
      std::ranges::sort(*sides->text);
      do offer(*sides->text);
      while (std::ranges::next_permutation(*sides->text).found);
    }
  }
  return changes;
}

} // namespace pixelstep
