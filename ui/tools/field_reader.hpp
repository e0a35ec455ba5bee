#pragma once

#include "core/editor/job.hpp"
#include "ui/tools/tool.hpp"

#include <any>

namespace pixelstep::ui {

/// Reads the file that has been typed into a field, off the window's thread. It gives up if the field leaves the
/// screen.
class FieldReader final : public Tool {
public:
  using Tool::Tool;

  static FieldReader& of(Session& session);

  /// For the field of this name in the current ImGui scope. False if there is no such file. `read` throws InputError.
  bool start(const char* field, const std::filesystem::path& file,
             std::function<std::any(const std::filesystem::path&)> read);
  /// Call at each frame, under the field. Gives what was read, once; until then it says that it is reading.
  std::any take(const char* field);

  void update() override;
  bool isWorking() const override { return job_.running(); }

private:
  Job<std::any> job_;
  ImGuiID field_ = 0;
  std::string name_;
  bool awaited_ = false;
};

} // namespace pixelstep::ui
