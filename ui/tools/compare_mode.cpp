#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "ui/compare/compare_grid.hpp"
#include "ui/compare/findings.hpp"
#include "ui/compare/rival_picker.hpp"
#include "ui/compare/side_table.hpp"
#include "ui/tools/catalog.hpp"
#include "ui/widgets/form.hpp"

namespace pixelstep::ui {
namespace {

class CompareMode final : public Mode {
public:
  using Mode::Mode;

  std::string_view name() const override { return "Compare"; }
  bool isWorking() const override { return sides_.comparer.working(); }

  void addCommands(Commands& commands) override {
    commands.push_back({.menu = "Study",
                        .label = "First difference",
                        .keys = {ImGuiKey_X},
                        .run = [this] { session.editor.seek(*firstDifference()); },
                        .enabled = [this] { return firstDifference().has_value(); },
                        .startsGroup = true});
  }

  void opened() override {
    sides_.comparer.clear();
    if (rival())
      session.switchTo(*this);
    else if (session.mode == this)
      session.switchTo(*session.modes.front());
  }

  void enter() override {
    suggests_ = !rival() && !session.editor.canRedo();    // which an edit that nobody asked for would throw away
    hadWorld_ = std::exchange(session.showsWorld, false); // two grids need the room
  }

  void leave() override {
    sides_.comparer.clear();
    session.showsWorld = session.showsWorld || hadWorld_;
    suggests_ = false;
    // A mere look at this mode leaves the document as it was.
    if (isAsSuggested() && session.editor.modified()) {
      session.editor.undo();
      session.editor.forgetRedo();
    }
    suggested_.reset();
  }

  void update() override {
    const Editor& editor = session.editor;
    if (!isAsSuggested()) suggested_.reset();
    if (suggests_ && !editor.recording()) {
      // It does not wait for an item: one that an undo brought back would be edited, and the redo lost.
      suggests_ = false;
      if (!rival() && !editor.document().scene.empty()) suggest();
    }
    sides_.comparer.update();
    const std::pair named(editor.runNumber(), rival());
    if (rival() && std::exchange(named_, named) != named) sides_.names = namesOfSides(editor.document(), *rival());
  }

  Rect shareGrid(Rect area) override { return grid_.share(area); }
  void drawOverGrid(Labels& labels) override {
    update(); // the transport or a drag may have moved A in this frame
    grid_.drawOverFirst(labels);
  }
  bool drawBesideGrid(Rect card) override {
    grid_.drawSecond();
    if (sides_.comparer.second() == nullptr || session.editor.stepper().step() == 0 || session.editor.isBusy())
      return false;
    grid_.drawCard(card);
    return true;
  }

  std::optional<Narration> narration() const override {
    if (!rival() || session.editor.stepper().step() > 0) return std::nullopt;
    return Narration{sides_.names[0] + " against " + sides_.names[1] + ".",
                     firstDifference() ? "Press → to step both, or X for the first difference."
                                       : "Press → to step both."};
  }

  void drawPanel() override {
    sectionHeading("Compare");
    if (rival()) drawLinks();
    if (!rival()) return drawInvitation();
    picker_.draw();
    drawLayouts();
    drawFindings(false);
  }

  void drawLecturePanel() override { rival() ? drawFindings(true) : drawInvitation(); }
  void drawDialogs() override { picker_.drawDialog(); }

private:
  const std::optional<Rival>& rival() const { return session.editor.document().rival; }

  std::optional<Int> firstDifference() const {
    const Contrast* contrast = sides_.comparer.contrast();
    return contrast != nullptr ? contrast->firstDifference() : std::nullopt;
  }

  void suggest() {
    Editor& editor = session.editor;
    editor.finishGesture();
    sides_.setRival(suggestedRival(editor.document(), editor.scene(), itemToCompare(editor)));
    suggested_ = editor.document();
  }

  bool isAsSuggested() const {
    const auto marksOf = [](const Document& of) {
      return std::tie(of.rival, of.breakpoints, of.bookmarks, of.title, of.notes, of.duration);
    };
    const Document& now = session.editor.document();
    return suggested_ && suggested_->runsLike(now) && marksOf(*suggested_) == marksOf(now);
  }

  void drawInvitation() {
    session.pointedRow.reset();
    paragraph("Run the same input twice, with another algorithm, parameter or convention, and see where the two part.",
              palette().muted);
    if (session.editor.document().scene.empty())
      paragraph("Add an item to the scene first.", palette().muted);
    else if (button("Compare this item", Emphasis::Primary))
      suggests_ = true;
  }

  void drawLinks() {
    const int link = headingLinks("compare", {"Swap A and B", "Remove"});
    if (link == 1) session.editor.edit([](Document& document) { document.rival.reset(); });
    if (link != 0) return;
    try {
      const Document swapped = withSidesSwapped(session.editor.document());
      session.editor.edit([&](Document& document) { document = swapped; });
    } catch (const InputError& error) {
      session.notify(error.what(), true);
    }
  }

  void drawLayouts() {
    const float width = Form::share(ImGui::GetContentRegionAvail().x, 2);
    for (const bool overlaid : {false, true}) {
      if (overlaid) ImGui::SameLine();
      Rival changed = *rival();
      const bool chosen = std::exchange(changed.overlaid, overlaid) == overlaid;
      if (button(overlaid ? "Overlaid" : "Side by side", chosen ? Emphasis::Selected : Emphasis::Normal, width) &&
          !chosen)
        sides_.setRival(changed);
      if (overlaid) tooltip("Where the two differ, a cell shows A at its upper left and B at its lower right.");
    }
    ImGui::Spacing();
  }

  void drawWaiting() {
    Comparer& comparer = sides_.comparer;
    if (!comparer.fault().empty()) {
      paragraph(comparer.fault(), palette().danger);
      return landmark("compare fault: " + comparer.fault());
    }
    if (!comparer.working()) return;
    paragraph("Comparing… " + withThousands(comparer.stepsDone()) + " steps", palette().muted);
    if (button("Cancel##compare")) comparer.cancel();
  }

  void drawFindings(bool brief) {
    session.pointedRow.reset();
    const Contrast* contrast = sides_.comparer.contrast();
    if (contrast == nullptr) return drawWaiting();
    drawVerdict(sides_, *contrast);
    // On a slide, the costs take the tables' place at the end.
    const Stepper& stepper = session.editor.stepper();
    const bool ended = stepper.step() == stepper.run().steps();
    if (!brief || ended) drawCosts(sides_, brief);
    if (brief && ended) return;
    if (!brief && !sectionHeading("Tables")) return;
    if (!brief) drawPace(contrast->lockstep);

    const ImVec2 at = ImGui::GetCursorScreenPos() - px(6, 0);
    const ImVec2 room = ImGui::GetContentRegionAvail() + px(12, 0);
    const ImVec2 size{room.x, std::max(px(78), std::floor((room.y - px(6)) / 2))};
    const ImVec2 below = at + ImVec2(0, size.y + px(6));
    tables_[0].draw({at, at + size});
    tables_[1].draw({below, below + size});
  }

  void drawPace(const Lockstep& lockstep) const {
    static constexpr std::array paces{"in step by share of steps", "in step by row", "in step by pixels written"};
    const std::size_t stage = session.editor.shownStage();
    const char* text =
        lockstep.partnerOf(stage) ? paces.at(std::to_underlying(lockstep.paceOf(stage))) : "B has no such stage";
    drawText({ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x, lastItemRect().center().y}, text,
             palette().muted, smallText, {1, 0.5F});
  }

  Sides sides_{session};
  CompareGrid grid_{sides_};
  RivalPicker picker_{sides_};
  std::array<SideTable, 2> tables_{{{sides_, 0}, {sides_, 1}}};
  std::pair<std::uint64_t, std::optional<Rival>> named_{};
  bool suggests_ = false;             // once the run is ready
  std::optional<Document> suggested_; // until the user changes anything
  bool hadWorld_ = false;
};

const ToolRegistration<CompareMode> registration(20);

} // namespace
} // namespace pixelstep::ui
