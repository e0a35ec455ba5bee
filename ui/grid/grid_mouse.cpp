#include "ui/grid/grid_mouse.hpp"

#include "core/base/error.hpp"
#include "ui/widgets/controls.hpp"

#include <glm/geometric.hpp>

#include <cmath>

namespace pixelstep::ui {
namespace {

Point snapped(const Session& session, const Item& item, glm::dvec2 point, bool snaps = true) {
  Int perPixel = ImGui::GetIO().KeyAlt ? 100 : session.settings.snapsPerPixel;
  if (item.about().output == Output::Pixels) perPixel = 1;
  if (!snaps) perPixel = 1000;
  const auto snap = [&](double value) {
    constexpr auto limit = static_cast<double>(limits::coordinate);
    return Number::fraction(std::llround(std::clamp(value, -limit, limit) * static_cast<double>(perPixel)), perPixel);
  };
  return {snap(point.x), snap(point.y)};
}

Point pointAt(const Session& session, const Item& item, ImVec2 mouse) {
  return snapped(session, item, GripLayer::cameraOf(session, item).toPlane(mouse));
}

bool canInsert(const std::optional<Grip>& grip) { return grip && grip->kind == Grip::Kind::Edge && !grip->isRectangle; }
bool canRemove(const std::optional<Grip>& grip) {
  return grip && grip->kind == Grip::Kind::Vertex && !grip->isRectangle;
}

void insertAt(Session& session, const Grip& edge, ImVec2 mouse) {
  std::unique_ptr<Item> draft = session.editor.draftOf(edge.item);
  insertVertex(*draft, edge.outline, edge.index, pointAt(session, *draft, mouse));
  session.editor.replaceItem(edge.item, std::move(draft));
  session.editor.select(edge.item);
}

void remove(Session& session, const Grip& vertex) {
  std::unique_ptr<Item> draft = session.editor.draftOf(vertex.item);
  if (removeVertex(*draft, vertex.outline, vertex.index))
    session.editor.replaceItem(vertex.item, std::move(draft));
  else
    session.notify("The shape needs the vertices that it has left.");
}

} // namespace

void GridMouse::press(Session& session) {
  const bool left = ImGui::IsMouseDown(ImGuiMouseButton_Left);
  if (left && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) && canInsert(hot_)) {
    session.editor.seek(stepBeforeClick_); // the first of the two clicks may have gone to a pixel's step
    insertAt(session, *hot_, ImGui::GetMousePos());
    return;
  }
  stepBeforeClick_ = session.editor.stepper().step();
  drag_ = Drag{left && !session.drafting ? hot_ : std::nullopt};
  drag_->from = session.camera.toPlane(ImGui::GetMousePos());
  if (drag_->grip) drag_->original = session.editor.draftOf(drag_->grip->item);
}

void GridMouse::drag(Session& session) {
  const ImVec2 mouse = ImGui::GetMousePos();
  const bool starts = !drag_->moved;
  if (starts && glm::distance(session.camera.toScreen(drag_->from), toVec(mouse)) < px(4)) return;
  drag_->moved = true;
  if (!drag_->grip) {
    session.camera.center += drag_->from - session.camera.toPlane(mouse);
    session.fitted = false;
    return;
  }

  const Grip& grip = *drag_->grip;
  std::unique_ptr<Item> draft = drag_->original->clone();
  const std::vector<Handle> handles = handlesOf(*draft);
  const bool isHandle = grip.kind == Grip::Kind::Handle;
  const bool isPoint = isHandle || grip.kind == Grip::Kind::Vertex;
  if (starts && isPoint)
    drag_->reached = isHandle ? handles.at(grip.index).at : vertexOf(*draft, grip.outline, grip.index);
  const glm::dvec2 target =
      isPoint ? GripLayer::cameraOf(session, *draft).toPlane(mouse) : session.camera.toPlane(mouse) - drag_->from;
  const Point to = snapped(session, *draft, target, !isHandle || handles.at(grip.index).snaps);
  session.editor.select(grip.item);
  if (std::exchange(drag_->reached, to) == to) return;
  try {
    if (isHandle)
      handles.at(grip.index).moveTo(to);
    else if (isPoint)
      moveVertex(*draft, grip.outline, grip.index, to);
    else
      moveWhole(*draft, grip.outline, to);
    session.editor.replaceItem(grip.item, std::move(draft));
  } catch (const InputError& error) {
    session.notify(error.what(), true);
  }
}

void GridMouse::click(Session& session) {
  if (ImGui::IsMouseReleased(ImGuiMouseButton_Right) && (canInsert(hot_) || canRemove(hot_))) {
    menuGrip_ = hot_;
    menuAt_ = ImGui::GetMousePos();
    ImGui::OpenPopup("grip menu");
  }
  if (!ImGui::IsMouseReleased(ImGuiMouseButton_Left) || session.drafting) return;
  if (hot_ && hot_->item != session.editor.selected() && hot_->kind <= Grip::Kind::Vertex)
    return session.editor.select(hot_->item);
  if (!session.pointedPixel) return;
  for (Tool* tool : session.activeTools())
    if (tool->clickPixel(*session.pointedPixel)) return;
}

void GridMouse::draft(Session& session, bool clicked) {
  Drafting& drafting = *session.drafting;
  const std::vector<ItemPtr>& scene = session.editor.document().scene;
  const bool gone = drafting.item >= scene.size() || &scene[drafting.item]->about() != drafting.algorithm;
  if (gone || ImGui::IsKeyPressed(ImGuiKey_Escape)) return session.drafting.reset();
  std::unique_ptr<Item> item = session.editor.draftOf(drafting.item);
  const Field field = item->fields().at(drafting.field);
  const auto* window = std::get_if<WindowSlot>(&field.slot);
  const bool typing = ImGui::GetIO().WantTextInput;
  if (!typing && ImGui::IsKeyPressed(ImGuiKey_Backspace) && !drafting.points.empty()) drafting.points.pop_back();

  bool finishes = !typing && enterPressed();
  bool closes = false;
  if (clicked) {
    const Point point = pointAt(session, *item, ImGui::GetMousePos());
    const auto hits = [&](const Point& earlier) {
      return earlier == point || glm::distance(GripLayer::cameraOf(session, *item).toScreen(earlier.toVec()),
                                               toVec(ImGui::GetMousePos())) < px(7);
    };
    closes = drafting.points.size() >= 3 && hits(drafting.points.front());
    finishes = closes || (!drafting.points.empty() && hits(drafting.points.back()));
    if (!finishes) drafting.points.push_back(point);
    finishes = finishes || (window != nullptr && !window->allowsPolygon && drafting.points.size() == 2);
  }
  if (!finishes || drafting.points.size() < fewestVertices(field)) return;
  setDrawnPath(*item, drafting.field, drafting.points, closes, drafting.adds);
  session.editor.replaceItem(drafting.item, std::move(item));
  session.drafting.reset();
}

void GridMouse::contextMenu(Session& session) {
  if (!ImGui::BeginPopup("grip menu")) return;
  const bool inserts = canInsert(menuGrip_);
  if (ImGui::MenuItem(inserts ? "Insert a vertex here" : "Delete this vertex") && menuGrip_)
    inserts ? insertAt(session, *menuGrip_, menuAt_) : remove(session, *menuGrip_);
  landmark("grip menu");
  ImGui::EndPopup();
}

void GridMouse::update(Session& session) {
  const ImGuiIO& io = ImGui::GetIO();
  const Rect screen = session.camera.screen;
  ImGui::SetCursorScreenPos(screen.min);
  mouseArea("grid", screen.size(), ImGuiButtonFlags_MouseButtonMask_);
  const bool hovered = ImGui::IsItemHovered();
  if (hovered && io.MouseWheel != 0) session.zoomBy(std::pow(1.25, io.MouseWheel), io.MousePos);
  session.pointedPixel.reset();
  if (hovered) session.pointedPixel = session.camera.ofSamples(session.editor.scene().samples).pixelAt(io.MousePos);

  grips_.update(session);
  if (!drag_ || !drag_->grip) hot_ = hovered && !session.drafting ? grips_.gripAt(session, io.MousePos) : std::nullopt;
  if (ImGui::IsItemActivated()) press(session);
  if (drag_ && drag_->grip && ImGui::IsKeyPressed(ImGuiKey_Escape)) {
    session.editor.abandonGesture();
    drag_.reset();
  }
  if (drag_ && ImGui::IsMousePosValid()) drag(session);
  const bool clicked = drag_ && !drag_->moved && !ImGui::IsItemActive();
  if (!ImGui::IsItemActive()) drag_.reset();
  if (clicked) click(session);
  if (session.drafting) draft(session, clicked && ImGui::IsMouseReleased(ImGuiMouseButton_Left));
  if (!drag_ && canRemove(hot_) && !io.WantTextInput &&
      (ImGui::IsKeyPressed(ImGuiKey_Delete, false) || ImGui::IsKeyPressed(ImGuiKey_Backspace, false)))
    remove(session, *hot_);
  if (hot_)
    ImGui::SetMouseCursor(hot_->kind <= Grip::Kind::Vertex ? ImGuiMouseCursor_Hand : ImGuiMouseCursor_ResizeAll);
  contextMenu(session);
}

void GridMouse::drawOverlay(const Session& session, Labels& labels) {
  grips_.update(session);
  if (!session.drafting) return grips_.draw(session, hot_, labels);

  const Item& item = *session.editor.document().scene.at(session.drafting->item);
  const Camera camera = GripLayer::cameraOf(session, item);
  std::vector<Point> points = session.drafting->points;
  if (session.pointedPixel) points.push_back(pointAt(session, item, ImGui::GetMousePos()));
  std::vector<glm::dvec2> path(points.size());
  std::ranges::transform(points, path.begin(), [&](const Point& point) { return camera.toScreen(point.toVec()); });
  stroke(path, false, camera.screen, {palette().primary, px(2)});
  for (const glm::dvec2 point : path)
    ImGui::GetWindowDrawList()->AddCircleFilled(toImVec(point), px(5), palette().primary);
  if (session.pointedPixel)
    labels.add(Labels::Kind::Beside, path.back(), Value(points.back()).text(session.notation()), palette().primary);
}

std::string GridMouse::hint(const Session& session) const {
  if (session.drafting) return "Click each vertex, then the first again or Enter. Esc cancels.";
  if (canRemove(hot_)) return "Drag to move; right-click or Delete removes";
  if (canInsert(hot_)) return "Drag the whole shape; double-click to insert a vertex";
  if (hot_) return hot_->kind <= Grip::Kind::Vertex ? "Drag to move" : "Drag the whole shape";
  return "";
}

} // namespace pixelstep::ui
