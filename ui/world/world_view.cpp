#include "ui/world/world_view.hpp"

#include "core/editor/spaces.hpp"
#include "ui/widgets/form.hpp"
#include "ui/world/scenery.hpp"

#include <glm/geometric.hpp>
#include <glm/gtc/matrix_access.hpp>

#include <cmath>

namespace pixelstep::ui {
namespace {

constexpr std::size_t mostVerticesHovered = 100'000;

std::size_t verticesIn(const World& world) {
  std::size_t count = 0;
  for (const WorldObject& object : world.objects) count += object.mesh->positions.size();
  return count;
}

/// In the world: the objects, the camera, and as much else as does not dwarf them.
Points3 worthSeeing(const World& world, Points3 points) {
  points.insert(points.end(), {world.eye, world.target});
  if (world.objects.empty()) {
    points.emplace_back(0);
    // Room for the arrows of the camera's axes.
    const double room = 0.45 * glm::distance(world.eye, world.target);
    for (int axis = 0; axis < 3; ++axis) points.push_back(world.eye + room * glm::dvec3(glm::row(world.view, axis)));
  }
  double radius = 0;
  for (const glm::dvec3& point : points) radius = std::max(radius, glm::distance(point, world.target));
  Points3 others = world.hasProjection ? frustumOf(world) : Points3();
  others.resize(others.size() / 2); // the far plane would leave the objects too small
  for (const Light& light : world.lights)
    if (light.kind == Light::Kind::Point && world.shading != Shading::None) others.push_back(light.vector);
  for (const glm::dvec3& point : others)
    if (glm::distance(point, world.target) < 1.2 * radius) points.push_back(point);
  return points;
}

} // namespace

void WorldView::fit() {
  fitted_ = true;
  framed_.clear();
}

void WorldView::startAgain() {
  fit();
  picked_.reset();
}

void WorldView::follow(const Session& session, const Stage& stage) {
  if (std::exchange(world_, stage.world) == stage.world) return;
  item_ = stage.item;
  input_ = stage.input->clone();
  grips_ = worldGripsOf(*input_);
  solids_.show(world_);
  if (picked_ && !positionOf(*world_, *picked_)) picked_.reset();
  if (!world_->hasProjection && space_ == Space::Device) {
    space_ = Space::World;
    fit();
  }
  // An animation moves in a view that stands still.
  if (fitted_ && !session.editor.scene().animated) framed_.clear();
}

void WorldView::aim(Rect area) {
  orbit_.screen = area;
  if (!fitted_) return;
  if (framed_.empty()) {
    const glm::dmat4 into = Viewer::into(space_, *world_);
    for (const glm::dvec3& point :
         space_ == Space::Device ? frustumOf(*world_) : worthSeeing(*world_, solids_.extremes())) {
      const glm::dvec4 moved = into * glm::dvec4(point, 1);
      framed_.emplace_back(moved / moved.w);
    }
    // From beside the camera and a little behind it.
    const glm::dvec3 back = space_ == Space::World ? world_->eye - world_->target : glm::dvec3(0, 0, 1);
    orbit_.yaw = std::atan2(back.x, back.z) + (space_ == Space::Device ? 0.6 : 1.05);
    orbit_.pitch = 0.36;
  }
  orbit_.fit(framed_);
  reach_ = 1e-6;
  for (const glm::dvec3& point : framed_) reach_ = std::max(reach_, glm::distance(point, orbit_.center));
}

std::optional<std::size_t> WorldView::gripAt(const Viewer& viewer, ImVec2 mouse) const {
  std::optional<std::size_t> best;
  double least = px(11);
  for (std::size_t i = 0; space_ == Space::World && i < grips_.size(); ++i) {
    const auto at = viewer.place(grips_[i].at());
    const double distance = at ? glm::distance(glm::dvec2(*at), toVec(mouse)) : least;
    if (distance < least) std::tie(best, least) = std::pair(i, distance);
  }
  return best;
}

void WorldView::drag(Session& session, Drag& drag) {
  const ImGuiIO& io = ImGui::GetIO();
  const auto button = static_cast<ImGuiMouseButton>(std::ranges::find(io.MouseDown, true) - io.MouseDown);
  const ImVec2 total = ImGui::GetMouseDragDelta(button, px(4));
  if (!drag.moved && total == ImVec2(0, 0)) return;
  const ImVec2 delta = std::exchange(drag.moved, true) ? io.MouseDelta : total;
  fitted_ = false;
  if (!drag.grip) {
    if (drag.pans)
      orbit_.center -= orbit_.shiftFor(delta, orbit_.distance);
    else
      orbit_.turn(delta);
    return;
  }
  const glm::dvec3 to = drag.from + orbit_.shiftFor(total, drag.depth);
  if (std::exchange(drag.reached, to) == to || item_ >= session.editor.document().scene.size()) return;
  std::unique_ptr<Item> draft = session.editor.draftOf(item_);
  const std::vector<WorldGrip> grips = worldGripsOf(*draft);
  if (*drag.grip >= grips.size()) return;
  grips[*drag.grip].moveTo(to);
  session.editor.replaceItem(item_, std::move(draft));
}

void WorldView::useMouse(Session& session) {
  const ImGuiIO& io = ImGui::GetIO();
  ImGui::SetCursorScreenPos(orbit_.screen.min);
  mouseArea("world", orbit_.screen.size(), ImGuiButtonFlags_MouseButtonMask_);
  const bool hovered = ImGui::IsItemHovered();
  if (hovered && io.MouseWheel != 0 && !drag_) {
    orbit_.zoomBy(std::pow(1.2, io.MouseWheel));
    fitted_ = false;
  }

  const Viewer viewer(orbit_, space_, *world_);
  hotGrip_ = drag_ ? drag_->grip : (hovered ? gripAt(viewer, io.MousePos) : std::nullopt);
  const bool seeksVertex = hovered && !drag_ && verticesIn(*world_) <= mostVerticesHovered;
  hotVertex_ = seeksVertex && !hotGrip_ ? vertexAt(*world_, viewer, io.MousePos) : std::nullopt;
  if (ImGui::IsItemActivated()) {
    const bool left = ImGui::IsMouseDown(ImGuiMouseButton_Left);
    drag_ = Drag{left ? hotGrip_ : std::nullopt, !left || io.KeyShift};
    if (drag_->grip) drag_->from = grips_[*drag_->grip].at();
    drag_->depth = viewer.place(drag_->from).value_or(glm::dvec3(0)).z;
  }
  if (drag_ && drag_->grip && ImGui::IsKeyPressed(ImGuiKey_Escape)) {
    session.editor.abandonGesture();
    drag_.reset();
  }
  if (drag_ && ImGui::IsItemActive() && ImGui::IsAnyMouseDown()) drag(session, *drag_);
  if (drag_ && !ImGui::IsItemActive()) {
    if (!drag_->moved && !drag_->pans) picked_ = vertexAt(*world_, viewer, io.MousePos);
    drag_.reset();
  }
  if (hotGrip_ || hotVertex_) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
}

void WorldView::drawGrips(const Viewer& viewer, Labels& labels) const {
  for (std::size_t i = 0; space_ == Space::World && i < grips_.size(); ++i) {
    const bool hot = hotGrip_ == i;
    const glm::dvec3 point = grips_[i].at();
    const auto at = viewer.place(point);
    if (!at) continue;
    if (hot) viewer.line(point, {point.x, 0, point.z}, {palette().primary, 1, true, false});
    const ImVec2 middle = toImVec(*at);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddCircleFilled(middle, px(hot ? 7 : 5), hot ? palette().primaryWash : palette().paper);
    list.AddCircle(middle, px(hot ? 7 : 5), hot ? palette().primary : palette().ink, 0, px(2));
    labels.avoid(Rect{middle, middle}.grown(px(7)));
    const std::string numbers =
        " (" + coordinateText(point.x) + ", " + coordinateText(point.y) + ", " + coordinateText(point.z) + ")";
    labels.add(Labels::Kind::Beside, *at, grips_[i].label + (hot ? numbers : ""), palette().ink);
    landmark("grip " + grips_[i].label, {middle, middle});
  }
}

void WorldView::drawPicks(const Viewer& viewer) const {
  for (const std::optional<VertexId>& id : {hotVertex_, picked_}) {
    const auto at = id.and_then([&](VertexId vertex) {
                        return positionOf(*world_, vertex);
                      }).and_then([&](glm::dvec3 position) { return viewer.place(position); });
    if (!at) continue;
    ImGui::GetWindowDrawList()->AddCircleFilled(toImVec(*at), px(7), palette().paper);
    ImGui::GetWindowDrawList()->AddCircleFilled(toImVec(*at), px(5), palette().primary);
  }
}

void WorldView::drawSpaces(const World& world, ImVec2 right, float room) {
  static constexpr std::array<Option, 3> spaces{
      {{"world", "World space"}, {"view", "View space"}, {"device", "Device space"}}};
  const float width = std::min(px(132), room);
  ImGui::SetCursorScreenPos(right - ImVec2(width, ImGui::GetFrameHeight() / 2));
  auto index = static_cast<std::size_t>(space_);
  if (!Form().choice("space", index, std::span(spaces).first(world.hasProjection ? 3 : 2), width)) return;
  space_ = static_cast<Space>(index);
  fit();
}

void WorldView::draw(Session& session, const Stage& stage, Rect area) {
  follow(session, stage);
  if (picked_) {
    // The table takes its room from the view, so that it hides nothing.
    ImGui::PushClipRect(area.min, area.max, true);
    const ImVec2 corner = toImVec(glm::max(toVec(area.min), toVec(area.max - vertexCardSize() - px(6, 6))));
    if (!drawVertexCard(*world_, *picked_, space_, {corner, corner + vertexCardSize()})) picked_.reset();
    ImGui::PopClipRect();
    if (area.size().x > area.size().y)
      area.max.x = std::max(corner.x - px(4), area.min.x + 1);
    else
      area.max.y = std::max(corner.y - px(4), area.min.y + 1);
  }
  aim(area);
  useMouse(session);

  const Viewer viewer(orbit_, space_, *world_);
  ImGui::PushClipRect(area.min, area.max, true);
  Labels labels(area);
  const std::string_view hint = solids_.isThinned() ? "Large meshes are thinned in this view"
                                                    : "Drag to orbit, right-drag to pan, click a vertex";
  const ImVec2 hintAt{area.min.x + px(10), area.max.y - px(22)};
  labels.avoid(Rect{hintAt, hintAt + sizeOf(hint, smallText)});
  drawGround(viewer, space_, orbit_.center, reach_, labels);
  labels.avoid(solids_.draw(viewer));
  if (space_ != Space::Device) drawLights(viewer, *world_, reach_, labels);
  drawCamera(viewer, space_, *world_, reach_, labels);
  const Stepper& stepper = session.editor.stepper();
  if (stepper.step() > 0 && session.editor.scene().stages[stepper.stage()].world == world_)
    drawMarks(viewer, stepper.explanation().inWorld, session.notation(), labels);
  drawGrips(viewer, labels);
  drawPicks(viewer);
  labels.draw();
  if (!picked_ && !drag_ && ImGui::IsItemHovered() && sizeOf(hint, smallText).x < area.size().x - px(20)) {
    drawCard(Rect{hintAt, hintAt + sizeOf(hint, smallText)}.grown(px(3)), faded(palette().paper, 0.85F));
    drawText(hintAt, hint, palette().muted, smallText);
  }
  ImGui::PopClipRect();
}

} // namespace pixelstep::ui
