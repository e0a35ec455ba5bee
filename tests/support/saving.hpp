#pragma once

#include "core/editor/editor.hpp"
#include "core/io/document_file.hpp"

namespace pixelstep {

/// What the window does on two threads.
inline void save(Editor& editor, const std::filesystem::path& file) {
  saveDocument(editor.snapshot(), file);
  editor.savedAs(file, editor.revision());
}

} // namespace pixelstep
