#include "ui/dialogs/saving.hpp"

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/io/document_file.hpp"
#include "core/io/files.hpp"
#include "ui/widgets/controls.hpp"

namespace pixelstep::ui {

namespace fs = std::filesystem;

void Saving::ask(std::string title, std::string_view extension, fs::path suggestion,
                 std::function<void(const fs::path&)> chosen) {
  browser_.ask({std::move(title),
                true,
                {extension},
                std::move(suggestion),
                [this, chosen = std::move(chosen)](const fs::path& file) {
                  refuseOverwritingInput(file, session_.editor.document(), session_.editor.file());
                  chosen(file);
                }});
}

void Saving::start(Int work, std::function<Made(const Progress&)> make) {
  work_ = std::max<Int>(work, 1);
  job_.start(std::move(make));
  showsProgress_ = true;
}

void Saving::collect() {
  try {
    const std::optional<Made> made = job_.take();
    if (!made) return;
    std::vector<std::string> names;
    for (const auto& [file, bytes] : made->files) {
      saveBytes(bytes, file);
      names.push_back(file.filename().string());
    }
    session_.notify("Saved " + joined(names, " and ") + (made->remark.empty() ? "" : ". " + made->remark));
  } catch (const InputError& error) {
    session_.notify(std::string("Not saved: ") + error.what(), true);
  }
}

void Saving::draw() {
  browser_.draw();
  if (beginDialog(title_, showsProgress_, px(420, 0))) {
    progressBar(static_cast<float>(job_.done()) / static_cast<float>(work_));
    paragraph(withThousands(job_.done()) + " of " + withThousands(work_), palette().muted, smallText);
    const bool cancelled = dialogButtons({"Cancel"}) == 0;
    if (!cancelled) collect();
    showsProgress_ = !cancelled && job_.running();
    endDialog(showsProgress_);
  }
  if (showsProgress_ || !job_.running()) return;
  job_.cancel();
  session_.notify("Cancelled. Nothing was saved.");
}

} // namespace pixelstep::ui
