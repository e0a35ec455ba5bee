#include "ui/world/gl_view.hpp"

#include "core/base/error.hpp"
#include "core/base/format.hpp"
#include "core/base/text.hpp"
#include "ui/widgets/controls.hpp"

namespace pixelstep::ui {
namespace {

constexpr double typingPause = 0.3;

/// Both pictures are made between two frames, so a world that would hold the window up waits to be asked.
bool isSlow(const World& world) {
  std::size_t triangles = 0;
  for (const WorldObject& object : world.objects) triangles += object.mesh->triangles.size();
  return triangles > 100'000 || world.viewport.width * world.viewport.height > 2'500'000;
}

std::string pixelsText(Int count) { return withThousands(count) + (count == 1 ? " pixel" : " pixels"); }

void countLine(const std::vector<Pixel>& pixels, std::string_view how, ImU32 color) {
  ImGui::Dummy(px(10, 14));
  const Rect key = Rect{lastItemRect().center(), lastItemRect().center()}.grown(px(4));
  ImGui::GetWindowDrawList()->AddRectFilled(key.min, key.max, color);
  ImGui::SameLine();
  say(pixelsText(std::ssize(pixels)) + std::string(how), palette().ink);
}

std::string colorText(Color color) { return color == uncovered ? "nothing" : toHex(color); }

} // namespace

Shaders shadersOf(const Document& document, const OpenGl& openGl) {
  const Shaders& builtIn = openGl.builtInShaders();
  return {document.vertexShader.empty() ? builtIn[0] : document.vertexShader,
          document.fragmentShader.empty() ? builtIn[1] : document.fragmentShader};
}

void GlView::startAgain() {
  tried_.reset();
  picture.fitted = true;
}

void GlView::render(const Session& session, const Stage& stage, OpenGl& openGl) {
  const Scene& scene = session.editor.scene();
  drawn_ = stage.world;
  failure_.clear();
  try {
    theirs_ = openGl.draw(*drawn_, scene.conventions.pixelCenter, session.editor.time().toDouble());
    ours_ = pictureOfItem(scene, stage.item);
  } catch (const InputError& error) {
    failure_ = error.what();
    return;
  }
  comparison_ = compare(ours_, theirs_);
  theming_ = themingOf(session.editor.document());
  const PixelBox& box = theirs_.box();
  picture.surface.reset(box, scene.background);
  for (Pixel first = box.origin; first.y <= box.last().y; ++first.y)
    std::ranges::replace_copy(&theirs_[first], &theirs_[first] + box.width, picture.surface.row(first, box.width),
                              uncovered, scene.background);
  picture.surface.stampWrites();
}

void GlView::update(const Session& session, const Stage& stage, OpenGl& openGl) {
  const Shaders shaders = shadersOf(session.editor.document(), openGl);
  if (std::exchange(typed_, shaders) != shaders && ImGui::GetIO().WantTextInput)
    dueAt_ = ImGui::GetTime() + typingPause;
  if (dueAt_ && ImGui::GetTime() < *dueAt_) return;
  dueAt_.reset();
  if (tried_ != shaders) {
    const bool isFirst = !std::exchange(tried_, shaders);
    errors_ = openGl.use(shaders);
    if (isFirst && !errors_.empty()) openGl.use(openGl.builtInShaders());
    if (isFirst || errors_.empty()) drawn_.reset();
  }
  if (drawn_ != stage.world && !isSlow(*stage.world) && !session.editor.scene().fault) render(session, stage, openGl);
}

void GlView::drawVerdict() const {
  const Palette& p = palette();
  if (!errors_.empty()) say("The shaders have errors, so this is drawn with the last that worked.", p.danger);
  if (comparison_.otherCoverage.empty() && comparison_.otherColor.empty())
    return say("The same as ours, in " + pixelsText(comparison_.covered), p.result, {Face::Bold, 15});
  say("Of " + pixelsText(comparison_.covered) + " drawn:", p.ink, {Face::Bold, 15});
  countLine(comparison_.otherCoverage, " covered by only one", p.danger);
  countLine(comparison_.otherColor, " in another colour", p.window);
}

void GlView::drawNotes(const Session& session, const World& world, const OpenGl& openGl) const {
  const Palette& p = palette();
  if (session.editor.scene().samples > 1)
    say("Inexact: the grid is supersampled and OpenGL is not, so their edges differ. The counts compare one sample "
        "to a pixel.",
        p.nowText);
  const auto isPlaced = [](const Light& light) { return light.kind != Light::Kind::Ambient; };
  if (std::cmp_greater(std::ranges::count_if(world.lights, isPlaced), OpenGl::mostLights))
    say(formatted("Inexact: OpenGL is given only the first {} lights.", OpenGl::mostLights), p.nowText);
  if (const std::optional<Pixel> pixel = picture.pointed())
    return say(formatted("{}: ours {}, OpenGL's {}", Value(*pixel).text(session.notation()), colorText(ours_[*pixel]),
                         colorText(theirs_[*pixel])),
               p.ink);
  say(formatted("Drawn by {}. Colours within {} of 255 count as the same.", openGl.driverName(), colorTolerance),
      p.muted);
}

void GlView::draw(Session& session, const Stage& stage, OpenGl& openGl, Rect area) {
  update(session, stage, openGl);
  const bool waits = drawn_ != stage.world && isSlow(*stage.world);
  const bool hasPicture = drawn_ && !waits && failure_.empty();
  const Rect margin = hasPicture ? picture.draw(session, area, 1, theming_) : area;
  if (hasPicture && marks_) {
    picture.mark(comparison_.otherColor, palette().window);
    picture.mark(comparison_.otherCoverage, palette().danger);
  }

  const MarginScope scope(margin);
  if (hasPicture) {
    drawVerdict();
  } else if (waits) {
    say("This scene is large, and drawing it twice holds the window up for a moment.", palette().muted);
    if (button("Draw and compare", Emphasis::Primary) && !session.editor.scene().fault) render(session, stage, openGl);
  } else if (!failure_.empty()) {
    say("OpenGL cannot draw this: " + failure_ + ".", palette().danger);
  }
  if (button("Shaders", editsShaders ? Emphasis::Selected : Emphasis::Normal)) editsShaders = !editsShaders;
  if (!hasPicture) return;
  if (!comparison_.otherCoverage.empty() || !comparison_.otherColor.empty()) {
    ImGui::SameLine();
    if (button("Marks", marks_ ? Emphasis::Selected : Emphasis::Normal)) marks_ = !marks_;
    tooltip("Mark the pixels that differ from our finished picture");
  }
  drawNotes(session, *stage.world, openGl);
}

} // namespace pixelstep::ui
