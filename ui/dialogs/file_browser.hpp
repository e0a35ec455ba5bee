#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace pixelstep::ui {

/// Asks for a file to open or to write.
class FileBrowser {
public:
  struct Request {
    std::string title;
    bool saves = false;
    std::vector<std::string_view> extensions; ///< the first is added to a name that has none of them
    std::filesystem::path suggestion;         ///< a folder, or a file in one
    /// If this throws InputError, the browser stays open and shows why.
    std::function<void(const std::filesystem::path&)> chosen;
    bool takesFolder = false; ///< with no name given, the folder on show is chosen
  };

  /// If set, no browser leaves this folder. It is for whoever drives the window without eyes.
  static inline std::filesystem::path fence;

  void ask(Request request);
  /// For a choice that turns out to be bad only after `chosen` has returned.
  void reopenWith(std::string warning);
  bool isOpen() const { return open_; }
  void draw();

private:
  struct Entry {
    bool isFile;
    std::string name;
    auto operator<=>(const Entry&) const = default;
  };

  void enter(const std::filesystem::path& folder);
  bool drawEntries();
  void submit();

  Request request_;
  bool open_ = false;
  bool focusesName_ = false;
  std::filesystem::path folder_;
  std::vector<Entry> entries_;
  std::string name_;
  std::string warning_;
  std::filesystem::path agreedToReplace_;
};

} // namespace pixelstep::ui
