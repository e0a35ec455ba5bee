#include "core/io/files.hpp"

#include "core/base/error.hpp"
#include "core/base/limits.hpp"
#include "core/base/text.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <memory>
#include <random>
#include <system_error>

namespace pixelstep {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
  void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

std::error_code lastFault() { return {errno, std::generic_category()}; }

std::error_code writeNew(const fs::path& file, std::string_view bytes) {
  const File out(std::fopen(file.c_str(), "wbx"));
  const bool written = out && std::fwrite(bytes.data(), 1, bytes.size(), out.get()) == bytes.size() &&
                       std::fflush(out.get()) == 0 && fsync(fileno(out.get())) == 0;
  return written ? std::error_code() : lastFault();
}

} // namespace

std::string readBytes(const fs::path& file) {
  std::error_code fault;
  const std::uintmax_t size = fs::file_size(file, fault);
  if (fault) throw InputError("cannot be read: " + fault.message());
  if (size > limits::fileBytes)
    throw InputError("it is larger than the limit for a file, " + std::to_string(limits::fileBytes >> 20) + " MiB");

  std::string text(size, '\0');
  const File in(std::fopen(file.c_str(), "rb"));
  if (!in || std::fread(text.data(), 1, size, in.get()) != size)
    throw InputError("cannot be read: " + lastFault().message());
  return text;
}

std::string readText(const fs::path& file) {
  std::string text = readBytes(file);
  if (text.contains('\0'))
    throw InputError("it is not UTF-8 text. If it was saved as UTF-16 or \"Unicode\", save it as UTF-8");
  constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
  if (text.starts_with(byteOrderMark)) text.erase(0, byteOrderMark.size());
  return text;
}

void writeAtomically(const fs::path& file, std::string_view bytes) {
  const auto refuse = [](const std::string& cause) { throw InputError("cannot be written: " + cause); };
  std::error_code fault;
  const fs::path target = fs::weakly_canonical(file, fault); // a link stays a link
  if (fault) refuse(fault.message());
  const fs::file_status old = fs::status(target, fault);
  if (fs::exists(old) && !fs::is_regular_file(old)) refuse("it is not an ordinary file");
  if (fs::exists(old) && access(target.c_str(), W_OK) != 0) refuse(lastFault().message());

  const fs::path draft = target.parent_path() / (".pixelstep-" + std::to_string(std::random_device()()) + ".tmp");
  fault = writeNew(draft, bytes);
  if (!fault && fs::exists(old)) fs::permissions(draft, old.permissions(), fault);
  if (!fault) fs::rename(draft, target, fault);
  if (!fault) return;
  std::error_code ignored;
  fs::remove(draft, ignored);
  refuse(fault.message());
}

void saveBytes(std::string_view bytes, const fs::path& file) {
  within(file.string(), [&] { writeAtomically(file, bytes); });
}

std::string pathFrom(const fs::path& folder, const fs::path& file) {
  const fs::path inside = file.lexically_relative(folder);
  if (!inside.empty() && *inside.begin() != "..") return inside.generic_string();
  std::error_code unreachable;
  const fs::path parent = fs::relative(file.parent_path(), folder, unreachable);
  return (parent.empty() ? file : parent / file.filename()).lexically_normal().generic_string();
}

std::string extensionOf(const fs::path& file) { return lowered(file.extension().string()); }

} // namespace pixelstep
