#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace pixelstep {

// These throw InputError with the cause; the caller names the file.

std::string readBytes(const std::filesystem::path& file);
/// A whole UTF-8 file, without its byte order mark.
std::string readText(const std::filesystem::path& file);

/// Replaces a file in one move, so that a failure at any point leaves the old one whole.
void writeAtomically(const std::filesystem::path& file, std::string_view bytes);

/// The same, with the file's name in the error.
void saveBytes(std::string_view bytes, const std::filesystem::path& file);

/// How a preset in `folder` names `file`. Links within the folder stay as they are, so that it can be moved.
std::string pathFrom(const std::filesystem::path& folder, const std::filesystem::path& file);

/// ".json", in lower case.
std::string extensionOf(const std::filesystem::path& file);

} // namespace pixelstep
