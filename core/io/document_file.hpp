#pragma once

#include "core/io/preset.hpp"

#include <filesystem>
#include <string_view>
#include <vector>

// Documents on disk. Each function throws InputError with the file's name, the place and the cause.

namespace pixelstep {

/// The extensions of the files that open, with that of presets first.
const std::vector<std::string_view>& documentExtensions();

/// Whether saving may go back to this file. Other formats are only read.
bool isPresetFile(const std::filesystem::path& file);

Preset readDocumentFile(const std::filesystem::path& file);
Document openDocument(const std::filesystem::path& file);
/// What saving to this file would write.
std::string bytesToSave(const Document& document, const std::filesystem::path& file);
void saveDocument(const Document& document, const std::filesystem::path& file);

/// Whether the file is JSON with comments, which a save would drop. It never throws.
bool hasComments(const std::filesystem::path& file);

/// The drawings and meshes that the document reads, each once.
std::vector<std::filesystem::path> filesNamedBy(const Document& document);

/// Refuses an output that is `source`, or a file that the document reads.
void refuseOverwritingInput(const std::filesystem::path& output, const Document& document,
                            const std::filesystem::path& source = {});

} // namespace pixelstep
