#include "ui/compare/rival_picker.hpp"

#include "core/io/marks_json.hpp"
#include "ui/widgets/form.hpp"

namespace pixelstep::ui {

std::size_t itemToCompare(const Editor& editor) {
  return std::min(editor.selected(), editor.document().scene.size() - 1);
}

void RivalPicker::gather(std::size_t item) {
  const Editor& editor = sides_.session.editor;
  choices_.clear();
  for (Offer& offer : rivalsFor(editor.document(), editor.scene(), item)) {
    std::string label = namesOfSides(editor.document(), offer.rival)[1];
    choices_.push_back({std::move(offer), std::move(label)});
  }
}

void RivalPicker::drawChoices() {
  const Editor& editor = sides_.session.editor;
  const Rival current = *editor.document().rival;
  if (ImGui::IsWindowAppearing()) gather(itemToCompare(editor));
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, px(1));
  std::string_view group;
  for (const auto& [offer, label] : choices_) {
    if (std::exchange(group, offer.group) != group) {
      ImGui::Dummy({px(200), px(24)});
      drawText(lastItemRect().min + px(8, 8), group, palette().muted, headingText);
    }
    Rival rival = offer.rival;
    rival.overlaid = current.overlaid;
    const IdScope scope(group);
    if (!listRow("rival " + label, label, rival == current, px(8))) continue;
    sides_.setRival(rival);
    ImGui::CloseCurrentPopup();
  }
  ImGui::Separator();
  if (listRow("Several changes…", "Several changes…", false)) {
    gather(current.item);
    customizing_ = true;
    ImGui::CloseCurrentPopup();
  }
  ImGui::PopStyleVar();
}

void RivalPicker::draw() {
  const float width = ImGui::GetContentRegionAvail().x;
  ImGui::Dummy({width, px(22)});
  const Rect first = lastItemRect();
  const float left = drawSideTag(0, {first.min.x, first.center().y});
  drawText({left + px(8), first.center().y}, shortened(sides_.names[0], first.max.x - left), palette().ink, bodyText,
           {0, 0.5F});
  landmark("A: " + sides_.names[0]);
  landmark("B: " + sides_.names[1]);

  const ImVec2 at = ImGui::GetCursorScreenPos();
  drawSideTag(1, at + ImVec2(0, ImGui::GetFrameHeight() / 2));
  ImGui::SetCursorScreenPos({left, at.y});
  if (!beginDropdown("rival", sides_.names[1], first.max.x - left)) return;
  drawChoices();
  ImGui::EndPopup();
}

void RivalPicker::drawDialog() {
  Session& session = sides_.session;
  const Document& document = session.editor.document();
  customizing_ = customizing_ && document.rival;
  if (!beginDialog("How B differs from A", customizing_, px(620, 0))) return;
  Rival rival = *document.rival;
  Form form;
  const auto column = [](const char* name, float share) {
    beginColumn(name, ImGui::GetContentRegionAvail().x * share);
  };

  column("item", 0.48F);
  std::vector<Option> algorithms{{"", document.scene[rival.item]->about().title}};
  for (const Choice& choice : choices_)
    if (!choice.offer.rival.algorithm.empty()) algorithms.push_back({choice.offer.rival.algorithm, choice.label});
  auto index =
      static_cast<std::size_t>(std::ranges::find(algorithms, rival.algorithm, &Option::name) - algorithms.begin()) %
      algorithms.size();
  if (form.choice("other algorithm", index, algorithms, Form::label("Algorithm"))) {
    rival.algorithm = algorithms[index].name;
    rival.parameters.clear();
  }
  const std::unique_ptr<Item> base = standIn(document, rival);
  const std::unique_ptr<Item> item = base->clone();
  applyOverrides(rival.parameters, item->fields());
  for (const Field& field : variableFields(item->fields())) form.row(field);
  rival.parameters = overridesBetween(base->fields(), item->fields());
  ImGui::EndChild();

  ImGui::SameLine(0, px(22));
  column("scene", 1);
  Conventions own = document.conventions;
  Conventions conventions = own;
  applyOverrides(rival.conventions, conventions.fields());
  const Listing listing = item->listing(conventions);
  for (const Field& field : conventions.fields()) {
    const auto offers = [&](const Choice& choice) { return choice.offer.rival.conventions.contains(field.name); };
    if (rival.conventions.contains(field.name) || std::ranges::contains(listing.conventions, field.name) ||
        std::ranges::any_of(choices_, offers))
      form.row(field);
  }
  rival.conventions = overridesBetween(own.fields(), conventions.fields());
  Number samples = rival.supersample.value_or(document.canvas.supersample);
  form.number("other supersample", samples, Form::label("Supersample", "Samples to a pixel, each way."),
              {{}, {}, 1, 8, true});
  rival.supersample = samples == document.canvas.supersample ? std::nullopt : std::optional(samples.floor());
  ImGui::EndChild();

  if (session.accepts(form)) sides_.setRival(rival);
  customizing_ = dialogButtons({"Done"}) < 0;
  endDialog(customizing_);
}

} // namespace pixelstep::ui
