#include "core/base/error.hpp"
#include "core/base/format.hpp"
#include "core/editor/quiz_player.hpp"
#include "core/engine/mistakes.hpp"
#include "core/study/problem.hpp"
#include "ui/grid/figure_painter.hpp"
#include "ui/panels/run_panel.hpp"
#include "ui/tools/catalog.hpp"
#include "ui/widgets/form.hpp"

#include <imgui_stdlib.h>

#include <cctype>
#include <random>

namespace pixelstep::ui {
namespace {

constexpr Int mostSeed = 999'999;

/// Hides each decision until the student has made it.
class PredictMode final : public Mode {
public:
  using Mode::Mode;

  std::string_view name() const override { return "Predict"; }
  void enter() override {
    quiz_.start();
    clearAnswer();
  }
  void opened() override { clearAnswer(); }
  void leave() override { quiz_.stop(); }
  bool isWorking() const override { return quiz_.isWorking(); }

  void addCommands(Commands& commands) override {
    commands
        .emplace_back("Study", "New question", std::vector<ImGuiKeyChord>{ImGuiKey_Q},
                      [this] {
                        session.switchTo(*this);
                        pose(seed_ % mostSeed + 1);
                      })
        .enabled = [this] { return canPose(); };
  }

  void update() override {
    quiz_.update();
    if (ImGui::IsAnyItemActive() || keysNavigate() || hasFocusRing() || session.drafting) return;
    if (quiz_.feedback() && enterPressed()) return advance();
    if (isAsking() && enterPressed()) focuses_ = true;
  }

  bool clickPixel(Pixel pixel) override {
    if (isAsking() && quiz_.question()->kind == Question::Kind::Pixel) {
      quiz_.answer(Guess{pixel});
      typesPixels_ = false;
    }
    return session.editor.horizon.has_value();
  }

  std::optional<Narration> narration() const override {
    const Question* question = quiz_.question();
    if (quiz_.isWorking() && question == nullptr) return Narration{"Looking for the next question…", ""};
    if (question == nullptr || !isAtQuestion()) return std::nullopt;
    const Notation notation = session.notation();
    if (!quiz_.feedback()) return Narration{question->prompt.text(notation), instructionFor(*question)};
    if (quiz_.isLastOfStep()) return std::nullopt;
    const std::string working = quiz_.working(notation);
    return Narration{question->prompt.text(notation),
                     working.empty() ? "The working comes with the next answer." : working};
  }

  void drawOverGrid(Labels& labels) override {
    const Question* question = quiz_.question();
    const Run& run = session.editor.stepper().run();
    if (question == nullptr || run.steps() < quiz_.step()->step) return;
    const Scene& scene = run.scene();
    const Stage& stage = scene.stages[run.stageOfStep(quiz_.step()->step)];
    const FigureSpace space = spaceOf(session.camera, stage.part->about(), scene.conventions, scene.samples);
    Figure figure = isAsking() && isAtQuestion() ? question->hint : Figure();
    if (quiz_.feedback() && question->kind == Question::Kind::Pixel) {
      figure.cell(nearestPixel(*question->answer.as<Point>()), Tone::Result);
      if (quiz_.feedback()->guess && !quiz_.feedback()->right)
        figure.cell(nearestPixel(*quiz_.feedback()->guess->value.as<Point>()), Tone::Rejected);
    }
    drawFigure(figure, space, &labels, session.notation());
  }

  float heightIn(Dock dock, float /*room*/) const override { return dock == Dock::Timeline ? px(74) : 0; }

  void drawIn(Dock /*dock*/, Rect area) override {
    area = {area.min - px(0, 4), area.max - px(0, 8)};
    if (quiz_.feedback()) return drawFeedback(area);
    if (quiz_.question() != nullptr) return drawAnswerRow(area);
    if (quiz_.hasFinished()) drawEnd(area);
  }

  void drawPanel() override {
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(34)});
    const Rect row{lastItemRect().min + px(0, 4), lastItemRect().max};
    const ImVec2 below = ImGui::GetCursorScreenPos();
    const std::string score = formatted("{} of {} right", quiz_.score.right, quiz_.score.asked);
    const float seedWidth = row.size().x > px(330) ? px(68) : 0;
    const float buttonLeft = row.max.x - px(120) - (seedWidth > 0 ? seedWidth + px(6) : 0);
    ImGui::SetCursorScreenPos(row.min);
    if (hotspot("score " + score, {buttonLeft - row.min.x - px(4), row.size().y})) quiz_.score = {};
    tooltip("A skipped question counts as wrong. Click to start the score again.");
    drawText({row.min.x, row.center().y}, shortened(score, lastItemRect().size().x, titleText), palette().ink,
             titleText, {0, 0.5F});

    ImGui::BeginDisabled(!canPose());
    ImGui::SetCursorScreenPos({buttonLeft, row.min.y});
    if (button("New question##predict", Emphasis::Selected, px(120))) pose(seed_ % mostSeed + 1);
    tooltip("A problem with tidy numbers for the selected algorithm (Q)");
    if (seedWidth > 0) drawSeed({row.max.x - seedWidth, row.center().y - ImGui::GetFrameHeight() / 2}, seedWidth);
    ImGui::EndDisabled();
    ImGui::SetCursorScreenPos(below);
    panel_.draw(session);
  }

private:
  bool isAsking() const { return quiz_.question() != nullptr && !quiz_.feedback(); }
  /// The student may have gone back to look at an earlier step.
  bool isAtQuestion() const { return session.editor.stepper().step() == quiz_.step()->step - 1; }
  bool canPose() const { return session.editor.selected() < session.editor.document().scene.size(); }

  static std::string instructionFor(const Question& question) {
    switch (question.kind) {
    case Question::Kind::Pixel: return "Click the pixel on the grid, or type it below.";
    case Question::Kind::Point: return "Type x, y below. Fractions are fine.";
    case Question::Kind::Number: return "Type a number, a fraction or a sum below.";
    case Question::Kind::Bits: return "Type the bits below.";
    case Question::Kind::Choice: break;
    }
    return "Choose below, or press its letter with Shift.";
  }

  void pose(Int seed) {
    if (!canPose()) return; // a typed seed can outlive its item
    seed_ = seed;
    const Document& document = session.editor.document();
    try {
      const ProblemRequest request{std::string(document.scene[session.editor.selected()]->about().name),
                                   document.conventions};
      Document posed = poseProblems(request, static_cast<std::uint64_t>(seed), 1).front().document;
      posed.title += ": question " + std::to_string(seed);
      session.offer(std::move(posed));
    } catch (const InputError& error) {
      session.notify(error.what(), true);
    }
  }

  void drawSeed(ImVec2 at, float width) {
    ImGui::SetCursorScreenPos(at);
    Form form;
    Number seed = typedSeed_.value_or(seed_);
    if (form.number("question seed", seed, width, {{}, {}, 1, mostSeed, true})) typedSeed_ = seed.floor();
    tooltip("The question's seed. Type one to get the same question as somebody else.");
    if (!form.error.empty()) session.notify(form.error, true);
    if (form.abandoned) typedSeed_.reset();
    if (typedSeed_ && !ImGui::IsItemActive()) pose(*std::exchange(typedSeed_, std::nullopt));
  }

  void clearAnswer() {
    typed_.clear();
    problem_.clear();
    isFresh_ = true;
  }

  void advance() {
    quiz_.next();
    clearAnswer();
  }

  void submit() {
    try {
      quiz_.answer(readGuess(*quiz_.question(), typed_));
      typesPixels_ = true;
    } catch (const InputError& error) {
      problem_ = error.what();
      problem_.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(problem_.front())));
      focuses_ = true;
    }
  }

  void drawChoices(const Rect& area, std::vector<std::string> choices) {
    ImVec2 at = area.min;
    for (std::size_t i = 0; i < choices.size(); ++i) {
      const std::string label = formatted("{}  {}", static_cast<char>('A' + i), choices[i]);
      const float width = sizeOf(label).x + px(20);
      if (i > 0 && at.x + width > area.max.x) at = {area.min.x, at.y + px(34)};
      ImGui::SetCursorScreenPos(at);
      const bool keyed = !ImGui::IsAnyItemActive() && !keysNavigate() &&
                         ImGui::IsKeyChordPressed(ImGuiMod_Shift | (ImGuiKey_A + static_cast<int>(i)));
      if (button(label, Emphasis::Selected, width) || keyed) quiz_.answer(Guess{choices[i]});
      landmark("choice " + choices[i]);
      at.x += width + px(6);
    }
  }

  void drawAnswerRow(const Rect& area) {
    const Question& question = *quiz_.question();
    const float skipWidth = px(92);
    const Rect left{area.min, {area.max.x - skipWidth - px(8), area.max.y}};
    if (question.kind == Question::Kind::Choice) {
      drawChoices(left, question.choices);
    } else {
      ImGui::SetCursorScreenPos({left.min.x, left.min.y + px(15) - ImGui::GetFrameHeight() / 2});
      ImGui::SetNextItemWidth(std::clamp(left.size().x - px(90), px(40), px(200)));
      if (!session.editor.recording() && std::exchange(isFresh_, false))
        focuses_ = question.kind != Question::Kind::Pixel || typesPixels_;
      if (std::exchange(focuses_, false)) focusNext();
      const bool isPair = question.kind == Question::Kind::Pixel || question.kind == Question::Kind::Point;
      const bool entered = ImGui::InputTextWithHint("##answer", isPair ? "x, y" : "Your answer", &typed_,
                                                    ImGuiInputTextFlags_EnterReturnsTrue);
      landmark("answer");
      if (ImGui::IsItemEdited() && !entered) problem_.clear();
      ImGui::SetCursorScreenPos({ImGui::GetItemRectMax().x + px(8), left.min.y});
      if (button("Check##answer", Emphasis::Primary, px(80)) || entered) submit();
      drawText(left.min + px(0, 38), shortened(problem_, area.size().x, smallText), palette().danger, smallText);
      if (!problem_.empty()) landmark("answer problem: " + problem_, area);
    }
    ImGui::SetCursorScreenPos({area.max.x - skipWidth, area.min.y});
    if (button("Show me", Emphasis::Normal, skipWidth)) quiz_.answer(std::nullopt);
    tooltip("Gives the answer, and no credit");
  }

  std::pair<std::string, std::string> feedbackWords() const {
    const QuizPlayer::Feedback& feedback = *quiz_.feedback();
    const std::string answer = quiz_.question()->answer.text(session.notation());
    if (feedback.right) return {"✓  Right: " + answer, ""};
    if (!feedback.guess) return {"The answer is " + answer + ".", "A skipped question earns nothing."};
    const std::string verdict = "✕  Not " + feedback.guess->value.text(session.notation()) + ", but " + answer + ".";
    if (!feedback.diagnosis) return {verdict, quiz_.isWorking() ? "" : "No known mistake gives that."};
    if (const Mistake* mistake = feedback.diagnosis->mistake)
      return {verdict, formatted("Likely cause: {}. {}", mistake->title, mistake->advice)};
    return {verdict, "That is right under another book's convention: " + feedback.diagnosis->setting + "."};
  }

  /// A card with a button at its right end. True when that is pressed.
  static bool drawVerdict(const Rect& area, const std::string& verdict, const std::string& detail, ImU32 color,
                          std::string_view action) {
    drawCard(area, mixed(palette().paper, color, 0.1F), mixed(palette().paper, color, 0.5F));
    const float actionWidth = sizeOf(action.substr(0, action.find('#'))).x + px(28);
    const float width = area.size().x - actionWidth - px(36);
    TextStyle style{Face::Regular, 15};
    const auto height = [&] { return px(19) + (detail.empty() ? 0 : sizeOf(detail, style, width).y); };
    while (style.size > 11 && height() > area.size().y - px(6)) --style.size;
    const ImVec2 at{area.min.x + px(14), area.center().y - height() / 2};
    drawText(at, shortened(verdict, width, boldText), color, boldText);
    drawText(at + px(0, 19), detail, palette().ink, style, {0, 0}, width);
    landmark("verdict: " + verdict + " " + detail, area);
    ImGui::SetCursorScreenPos({area.max.x - actionWidth - px(12), area.center().y - px(15)});
    return button(action, Emphasis::Primary, actionWidth);
  }

  void drawFeedback(const Rect& area) {
    const auto [verdict, detail] = feedbackWords();
    const QuizPlayer::Feedback& feedback = *quiz_.feedback();
    const ImU32 color = feedback.right ? palette().result : (feedback.guess ? palette().danger : palette().muted);
    if (drawVerdict(area, verdict, detail, color, "Next##predict")) advance();
    tooltip("Enter");
  }

  void drawEnd(const Rect& area) {
    if (drawVerdict(area, "There is nothing more to ask here.", "New question gives another problem.",
                    palette().primary, "Again##predict")) {
      Editor& editor = session.editor;
      editor.seek(editor.stepper().stepAt({.item = editor.selected()}));
      quiz_.start();
    }
  }

  QuizPlayer quiz_{session.editor};
  RunPanel panel_;
  std::string typed_;
  std::string problem_;
  bool isFresh_ = false;
  bool focuses_ = false;
  bool typesPixels_ = false; // once the student has typed an answer, digits must not be taken for the modes' keys
  Int seed_ = std::random_device()() % 9000 + 1000;
  std::optional<Int> typedSeed_;
};

const ToolRegistration<PredictMode> registration(10);

} // namespace
} // namespace pixelstep::ui
