#pragma once

#include "ui/session.hpp"
#include "ui/widgets/form.hpp"

namespace pixelstep::ui {

/// The left column: the scene, the selected item's parameters, the conventions, the notes and the canvas.
void drawInputsPanel(Session& session, const std::function<void()>& underNotes);

// Its parts.
void drawSceneList(Session& session);
void drawPointsEditor(Session& session, Form& form, Item& draft, std::size_t field);
void drawWindowEditor(Session& session, Form& form, Item& draft, std::size_t field);
void drawOpsEditor(Session& session, Form& form, const Field& field);
/// Fields of any kind, passing over points. Plain ones go under `heading`, if there is one.
void drawFields(Session& session, Form& form, const Fields& fields, std::string_view heading);

} // namespace pixelstep::ui
