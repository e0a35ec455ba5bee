#include "ui/dialogs/errand.hpp"

#include "ui/widgets/controls.hpp"

namespace pixelstep::ui {

void attempt(const std::function<void()>& action, const OnFault& fail) {
  try {
    action();
  } catch (const InputError& error) {
    fail(error);
  }
}

void Errand::start(std::string_view doing, const std::filesystem::path& file, std::function<Finish()> work,
                   OnFault fail) {
  message_ = std::string(doing) + " " + file.filename().string() + "…";
  fail_ = std::move(fail);
  job_.start([work = std::move(work)](const Progress& /*progress*/) { return work(); });
  collect(patience_);
}

void Errand::collect(std::chrono::milliseconds patience) {
  const auto finish = [&] {
    if (const std::optional<Finish> rest = job_.take(patience)) (*rest)();
  };
  attempt(finish, OnFault(fail_)); // a copy, since finishing may start another
}

bool Errand::draw() {
  collect({});
  bool open = isWaiting();
  if (beginDialog("One moment", open, px(460, 0))) {
    paragraph(message_, palette().muted);
    progressBar(std::nullopt);
    open = dialogButtons({"Cancel"}) < 0;
    endDialog(open);
  }
  const bool cancelled = !open && isWaiting();
  if (cancelled) job_.cancel();
  return cancelled;
}

} // namespace pixelstep::ui
