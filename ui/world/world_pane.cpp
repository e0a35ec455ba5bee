#include "ui/world/world_pane.hpp"

#include "ui/widgets/controls.hpp"
#include "ui/widgets/tabs.hpp"

namespace pixelstep::ui {

void WorldPane::follow(const Session& session) {
  const Editor& editor = session.editor;
  if (editor.recording() && openings_ != session.openings) return; // the run is still the last document's
  const Stage* selected = session.selectedStage();
  const bool isOther = std::exchange(openings_, session.openings) != session.openings || !stage_ ||
                       selected == nullptr || selected->item != stage_->item;
  if (selected != nullptr && selected->world) {
    stage_ = *selected;
  } else if (isOther || !editor.scene().fault || &selected->input->about() != &stage_->input->about()) {
    // A world stays through a half-made edit, such as an eye that is dragged across its target.
    stage_.reset();
  }
  if (!isOther) return;
  world_.startAgain();
  gl_.startAgain();
  depth_.picture.fitted = true;
}

void WorldPane::drawHeader(Session& session, const World& world, Rect strip) {
  static constexpr std::array<std::string_view, 3> names{"World", "Depth", "OpenGL"};
  const std::size_t count = !world.hasProjection ? 1 : (openGl_ != nullptr ? 3 : 2);
  const auto before = static_cast<std::size_t>(tab) < count ? static_cast<std::size_t>(tab) : 0;
  std::size_t index = session.showsWorld ? before : count;
  const float left = drawTabs({strip.min.x, strip.center().y}, std::span(names).first(count), index);
  session.showsWorld = index < count;
  tab = static_cast<Tab>(index < count ? index : before);

  const float side = px(28);
  ImVec2 at{strip.max.x - side, strip.center().y - side / 2};
  ImGui::SetCursorScreenPos(at);
  if (session.showsWorld ? iconButton("Fold away", Icon::Up, side) : iconButton("Unfold", Icon::Down, side))
    session.showsWorld = !session.showsWorld;
  if (!session.showsWorld) return;

  bool& fitted = (tab == Tab::Depth ? depth_.picture : gl_.picture).fitted;
  ImGui::SetCursorScreenPos(at -= ImVec2(side + px(2), 0));
  const bool isFitted = tab == Tab::World ? world_.fitted() : fitted;
  if (iconButton("Fit this view", Icon::Fit, side, isFitted ? Emphasis::Selected : Emphasis::Quiet))
    tab == Tab::World ? world_.fit() : void(fitted = true);
  if (tab == Tab::World) world_.drawSpaces(world, {at.x - px(6), strip.center().y}, at.x - left - px(12));
}

void WorldPane::drawSplitter(Rect pane, Rect area, bool stacked) {
  const Rect bar = stacked ? Rect{{pane.min.x, pane.max.y}, pane.max + px(0, 5)}
                           : Rect{{pane.max.x, pane.min.y}, pane.max + px(5, 0)};
  ImGui::SetCursorScreenPos(bar.min);
  mouseArea("pane splitter", bar.size());
  if (!ImGui::IsItemHovered() && !ImGui::IsItemActive()) return;
  ImGui::SetMouseCursor(stacked ? ImGuiMouseCursor_ResizeNS : ImGuiMouseCursor_ResizeEW);
  ImGui::GetWindowDrawList()->AddRectFilled(bar.grown(-px(1)).min, bar.grown(-px(1)).max, palette().primary, px(2));
  const ImVec2 share = (ImGui::GetMousePos() - area.min) / area.size();
  if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1))
    share_ = std::clamp(stacked ? share.y : share.x, stacked ? 0.3F : 0.45F, stacked ? 0.75F : 0.6F);
}

std::optional<Rect> WorldPane::draw(Session& session, Rect area) {
  follow(session);
  showsOpenGl_ = false;
  if (!stage_) return area;
  const IdScope scope("world pane");

  // A camera by itself draws no pixels, so it needs no grid.
  const bool isAlone = !stage_->world->hasProjection && session.editor.document().scene.size() == 1;
  // Side by side, each half needs room for its strip of controls, and a shader for its lines.
  const float leastWidth = px(tab == Tab::OpenGl && gl_.editsShaders ? 1400.0F : 840.0F);
  const bool stacked = !session.showsWorld || isAlone || area.size().x < std::max(leastWidth, 1.2F * area.size().y);
  const ImVec2 split = area.min + toImVec(glm::floor(toVec(area.size() * (isAlone ? 1 : share_))));
  const Rect pane{area.min + px(18, 4), stacked ? ImVec2(area.max.x - px(18), split.y) : ImVec2(split.x, area.max.y)};
  const Rect strip{pane.min, {pane.max.x, pane.min.y + px(34)}};
  drawHeader(session, *stage_->world, strip);
  if (!session.showsWorld) return Rect{{area.min.x, strip.max.y - px(4)}, area.max};

  const Rect body{{pane.min.x, strip.max.y + px(2)}, pane.max};
  showsOpenGl_ = tab == Tab::OpenGl;
  drawCard(body, palette().paper, palette().border);
  switch (tab) {
  case Tab::World: world_.draw(session, *stage_, body.grown(-1)); break;
  case Tab::Depth: depth_.draw(session, *stage_->world, body); break;
  case Tab::OpenGl: gl_.draw(session, *stage_, *openGl_, body); break;
  }
  if (isAlone) return std::nullopt;
  drawSplitter(pane, area, stacked);
  return Rect{stacked ? ImVec2(area.min.x, split.y + px(1)) : ImVec2(split.x, area.min.y), area.max};
}

void WorldPane::drawShaders(Session& session, Rect area) {
  gl_.editsShaders = shaders_.draw(session, *openGl_, gl_.errors(), area);
}

} // namespace pixelstep::ui
