#include "core/base/error.hpp"
#include "core/io/ops_json.hpp"
#include "ui/panels/inputs_panel.hpp"
#include "ui/widgets/matrix_view.hpp"

#include <array>

namespace pixelstep::ui {
namespace {

constexpr std::array<std::string_view, 6> kindTitles{"Translate", "Rotate", "Scale", "Shear", "Reflect", "Matrix"};

Op starterOf(Op::Kind kind, std::size_t dimensions) {
  Op op{.kind = kind,
        .amount = {dimensions == 2 ? 2 : 1, dimensions == 2 ? 1 : 0},
        .degrees = 30,
        .raw = Matrix(dimensions + 1),
        .axis = {0, 1, 0}};
  if (kind == Op::Kind::Scale) std::tie(op.amount, op.amountZ) = std::pair(Point{2, 2}, 2);
  if (kind == Op::Kind::Shear) op.amount = {half(), 0};
  return op;
}

/// Nothing while an op makes no sense, such as a mirror through one point twice.
template <class Ops> std::optional<Matrix> matrixOf(const Ops& ops, std::size_t dimensions) {
  try {
    return productOf(factorsOf(ops, dimensions), dimensions);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

/// Typing in any op's matrix turns the op into that matrix.
void drawCells(Form& form, Op& op, const std::string& name, std::size_t dimensions, Vectors vectors) {
  std::optional<Matrix> matrix = matrixOf(op, dimensions);
  if (!matrix) return;
  const float width = Form::share(ImGui::GetContentRegionAvail().x, matrix->size());
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, px(8, 3));
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, px(3));
  for (std::size_t row = 0; row < matrix->size(); ++row) {
    for (std::size_t column = 0; column < matrix->size(); ++column) {
      if (column > 0) ImGui::SameLine();
      Number& cell = vectors == Vectors::Row ? (*matrix)[column, row] : (*matrix)[row, column];
      if (form.number(name + " cell " + std::to_string(row + 1) + std::to_string(column + 1), cell, width))
        op = {.kind = Op::Kind::Raw, .enabled = op.enabled, .raw = *matrix};
    }
  }
  ImGui::PopStyleVar(2);
  ImGui::Spacing();
}

void drawOperands(Form& form, Op& op, const std::string& name, std::size_t dimensions) {
  const auto vector = [&](const char* label, const char* help, const char* key, Number& x, Number& y, Number& z) {
    NumbersSlot slot{{&x, &y, &z}, {"x", "y", "z"}};
    slot.parts.resize(dimensions);
    const std::string fullName = name + key;
    return form.row({fullName, label, help, slot});
  };
  if (op.kind == Op::Kind::Rotate) {
    const auto apply = [&](const std::string& typed) {
      op.degrees = parseDegrees(typed);
      NumbersSlot().check(op.degrees);
    };
    const char* help = dimensions == 2 ? "From +x towards +y." : "Counter-clockwise, seen from the axis's tip.";
    form.text(name + " angle", toSource(op.degrees), Form::label("Degrees", help), apply, true);
    if (dimensions == 3) vector("Axis", "Its direction, of any length.", " axis", op.axis[0], op.axis[1], op.axis[2]);
  } else if (op.kind == Op::Kind::Reflect) {
    static constexpr std::array<Option, 4> mirrors{
        {{"x-axis", "The x axis"}, {"y-axis", "The y axis"}, {"origin", "The origin"}, {"line", "A line"}}};
    std::size_t mirror = std::to_underlying(op.mirror);
    if (form.choice(name + " mirror", mirror, mirrors, Form::label("In"))) op.mirror = static_cast<Op::Mirror>(mirror);
    if (op.mirror == Op::Mirror::Line) form.point(name + " line 1", op.line[0], Form::label("Through"));
    if (op.mirror == Op::Mirror::Line) form.point(name + " line 2", op.line[1], Form::label("and"));
  } else if (op.kind != Op::Kind::Raw) {
    vector("By", "Along each axis.", " by", op.amount.x, op.amount.y, op.amountZ);
  }
  Point pivot = op.pivot.value_or(Point());
  if (op.takesPivot() && vector("Pivot", "The point that stays where it is.", " pivot", pivot.x, pivot.y, op.pivotZ))
    op.pivot = pivot;
}

void drawOp(Session& session, Form& form, const OpsSlot& slot, std::size_t index) {
  std::vector<Op>& ops = *slot.ops;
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
  const auto offer = [&](const char* label, Icon icon, float place, bool possible) {
    ImGui::SameLine();
    ImGui::SetCursorPosX(right - place * side);
    ImGui::BeginDisabled(!possible);
    const bool clicked = iconButton(label + ("##" + name), icon, side);
    ImGui::EndDisabled();
    return form.note(clicked);
  };
  const bool earlier = offer("Apply earlier", Icon::Up, 3, index > 0);
  const bool later = offer("Apply later", Icon::Down, 2, index + 1 < ops.size());
  const bool deleted = offer("Delete the factor", Icon::Cross, 1, true);
  if (op.enabled) {
    // While steps are hidden, the matrices are what the student is asked for.
    if (!session.editor.horizon)
      drawCells(form, op, name, slot.dimensions, session.editor.document().conventions.vectors);
    drawOperands(form, op, name, slot.dimensions);
  }
  ImGui::Separator();
  if (earlier) std::swap(ops[index], ops[index - 1]);
  if (later) std::swap(ops[index], ops[index + 1]);
  if (deleted) ops.erase(ops.begin() + static_cast<std::ptrdiff_t>(index));
}

void drawProduct(const Session& session, const OpsSlot& slot) {
  const std::optional<Matrix> product = matrixOf(*slot.ops, slot.dimensions);
  if (!product || slot.ops->empty() || !sectionHeading("Product", slot.dimensions == 2)) return;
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

void drawOpsEditor(Session& session, Form& form, const Field& field) {
  const auto& slot = std::get<OpsSlot>(field.slot);
  std::vector<Op>& ops = *slot.ops;
  const bool open = sectionHeading(field.label);
  if (headingLinks(field.name, {"+ Add"}) == 0) ImGui::OpenPopup("add factor");
  ImGui::SetNextWindowSizeConstraints(px(250, 0), px(250, 400));
  if (ImGui::BeginPopup("add factor")) {
    for (std::size_t kind = 0; kind < kindTitles.size(); ++kind) {
      const Op starter = starterOf(static_cast<Op::Kind>(kind), slot.dimensions);
      if (slot.dimensions == 3 && !starter.worksInSpace()) continue;
      if (!form.note(listRow("add " + std::string(Op::kindNames.at(kind)), kindTitles.at(kind), false))) continue;
      ops.push_back(starter);
      ImGui::CloseCurrentPopup();
    }
    paragraph("Or type a whole new list, such as rotate 30; scale 2", palette().muted, smallText);
    const auto apply = [&](const std::string& typed) { ops = readOps(typed, slot.dimensions); };
    form.text("factors as text", "", ImGui::GetContentRegionAvail().x, apply);
    if (ImGui::IsItemDeactivated() && enterPressed()) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
  }
  for (std::size_t i = 0; open && i < ops.size(); ++i) drawOp(session, form, slot, i);
  if (!session.editor.horizon) drawProduct(session, slot);
}

} // namespace pixelstep::ui
