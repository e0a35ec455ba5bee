#include "core/base/error.hpp"
#include "ui/panels/inputs_panel.hpp"
#include "ui/widgets/matrix_view.hpp"

#include <array>

namespace pixelstep::ui {
namespace {

constexpr std::array<std::string_view, 6> kindTitles{"Translate", "Rotate", "Scale", "Shear", "Reflect", "Matrix"};

Op starterOf(Op::Kind kind) {
  Op op{.kind = kind, .amount = {2, 1}, .degrees = 30};
  if (kind == Op::Kind::Scale) op.amount = {2, 2};
  if (kind == Op::Kind::Shear) op.amount = {half(), 0};
  return op;
}

/// Nothing while an op makes no sense, such as a mirror through one point twice.
template <class Ops> std::optional<Matrix> matrixOf(const Ops& ops) {
  try {
    return productOf(factorsOf(ops));
  } catch (const InputError&) {
    return std::nullopt;
  }
}

/// Typing in any op's matrix turns the op into that matrix.
void drawCells(Form& form, Op& op, const std::string& name, Vectors vectors) {
  std::optional<Matrix> matrix = matrixOf(op);
  if (!matrix) return;
  const float width = Form::share(ImGui::GetContentRegionAvail().x, 3);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, px(8, 3));
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, px(3));
  for (std::size_t row = 0; row < 3; ++row) {
    for (std::size_t column = 0; column < 3; ++column) {
      if (column > 0) ImGui::SameLine();
      Number& cell = vectors == Vectors::Row ? (*matrix)[column, row] : (*matrix)[row, column];
      if (form.number(name + " cell " + std::to_string(row + 1) + std::to_string(column + 1), cell, width))
        op = {.kind = Op::Kind::Raw, .enabled = op.enabled, .raw = *matrix};
    }
  }
  ImGui::PopStyleVar(2);
  ImGui::Spacing();
}

void drawOperands(Form& form, Op& op, const std::string& name) {
  if (op.kind == Op::Kind::Rotate) {
    const auto apply = [&](const std::string& typed) {
      op.degrees = parseDegrees(typed);
      NumbersSlot().check(op.degrees);
    };
    form.text(name + " angle", toSource(op.degrees), Form::label("Degrees", "From +x towards +y."), apply, true);
  } else if (op.kind == Op::Kind::Reflect) {
    static constexpr std::array<Option, 4> mirrors{
        {{"x-axis", "The x axis"}, {"y-axis", "The y axis"}, {"origin", "The origin"}, {"line", "A line"}}};
    std::size_t mirror = std::to_underlying(op.mirror);
    if (form.choice(name + " mirror", mirror, mirrors, Form::label("In"))) op.mirror = static_cast<Op::Mirror>(mirror);
    if (op.mirror == Op::Mirror::Line) form.point(name + " line 1", op.line[0], Form::label("Through"));
    if (op.mirror == Op::Mirror::Line) form.point(name + " line 2", op.line[1], Form::label("and"));
  } else if (op.kind != Op::Kind::Raw) {
    form.point(name + " by", op.amount, Form::label("By", "Along x, and along y."));
  }
  if (!op.takesPivot()) return;
  Point pivot = op.pivot.value_or(Point());
  if (form.point(name + " pivot", pivot, Form::label("Pivot", "The point that stays where it is."))) op.pivot = pivot;
}

void drawOp(Session& session, Form& form, std::vector<Op>& ops, std::size_t index) {
  const std::string name = "factor " + std::to_string(index + 1);
  const IdScope scope(name);
  Op& op = ops[index];
  form.flag(name + " on", op.enabled);
  tooltip("Switches this factor on or off.");
  drawText({ImGui::GetItemRectMax().x + px(8), lastItemRect().center().y},
           std::to_string(index + 1) + "  " + std::string(kindTitles.at(std::to_underlying(op.kind))),
           op.enabled ? palette().ink : palette().faint, boldText, {0, 0.5F});

  const float side = px(24);
  const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x;
  const auto offer = [&](const char* label, Icon icon, float slot, bool possible) {
    ImGui::SameLine();
    ImGui::SetCursorPosX(right - slot * side);
    ImGui::BeginDisabled(!possible);
    const bool clicked = iconButton(label + ("##" + name), icon, side);
    ImGui::EndDisabled();
    return form.note(clicked);
  };
  const bool earlier = offer("Apply earlier", Icon::Up, 3, index > 0);
  const bool later = offer("Apply later", Icon::Down, 2, index + 1 < ops.size());
  const bool deleted = offer("Delete the factor", Icon::Cross, 1, true);
  if (op.enabled) {
    drawCells(form, op, name, session.editor.document().conventions.vectors);
    drawOperands(form, op, name);
  }
  ImGui::Separator();
  if (earlier) std::swap(ops[index], ops[index - 1]);
  if (later) std::swap(ops[index], ops[index + 1]);
  if (deleted) ops.erase(ops.begin() + static_cast<std::ptrdiff_t>(index));
}

void drawProduct(const Session& session, const std::vector<Op>& ops) {
  const std::optional<Matrix> product = matrixOf(ops);
  if (!product || !sectionHeading("Product")) return;
  const auto show = [&](const Value& title, const Matrix& matrix) {
    const bool rows = session.editor.document().conventions.vectors == Vectors::Row;
    matrixEquation(std::array{MatrixView::of("", title, rows ? matrix.transposed() : matrix)}, session.notation());
  };
  show("M", *product);
  const std::string determinant = phrase("det M = {}", product->determinant()).text(session.notation());
  const std::optional<Matrix> inverse = product->inverse();
  const std::string remark = determinant + (inverse ? "" : ", so it has no inverse");
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(20)});
  drawText(lastItemRect().center(), remark, palette().ink, bodyText, {0.5F, 0.5F});
  landmark(remark);
  if (inverse) show("Inverse", *inverse);
}

} // namespace

void drawOpsEditor(Session& session, Form& form, const Field& field, std::vector<Op>& ops) {
  const bool open = sectionHeading(field.label);
  if (headingLinks(field.name, {"+ Add"}) == 0) ImGui::OpenPopup("add factor");
  ImGui::SetNextWindowSizeConstraints(px(160, 0), px(160, 400));
  if (ImGui::BeginPopup("add factor")) {
    for (std::size_t kind = 0; kind < kindTitles.size(); ++kind) {
      if (!form.note(listRow("add " + std::string(Op::kindNames.at(kind)), kindTitles.at(kind), false))) continue;
      ops.push_back(starterOf(static_cast<Op::Kind>(kind)));
      ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
  }
  for (std::size_t i = 0; open && i < ops.size(); ++i) drawOp(session, form, ops, i);
  drawProduct(session, ops);
}

} // namespace pixelstep::ui
