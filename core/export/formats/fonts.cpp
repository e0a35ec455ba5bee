#include "core/export/formats/fonts.hpp"

#include "core/base/error.hpp"
#include "core/export/characters.hpp"
#include "core/io/resources.hpp"

#include <cairo-ft.h>

#include <algorithm>
#include <utility>

namespace pixelstep::art {
namespace {

constexpr double measuringSize = 1000;

/// Loaded once and never freed, since Cairo's caches outlive any owner.
struct Font {
  cairo_font_face_t* face;
  cairo_scaled_font_t* measure;
  double ascent; ///< these two are shares of a line's height
  double em;
  std::vector<char32_t> codes; ///< in order

  bool has(char32_t code) const { return std::ranges::binary_search(codes, code); }
};

/// Unhinted, so that text has one width at every scale and in every format.
const cairo_font_options_t* unhinted() {
  static const cairo_font_options_t* const options = [] {
    cairo_font_options_t* made = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(made, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(made, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_antialias(made, CAIRO_ANTIALIAS_GRAY);
    return made;
  }();
  return options;
}

Font load(std::string_view name) {
  const std::filesystem::path file = resourceFolder() / "fonts" / name;
  FT_Library library = nullptr; // one each, so that two threads never share one
  FT_Face outlines = nullptr;
  if (FT_Init_FreeType(&library) != 0 || FT_New_Face(library, file.c_str(), 0, &outlines) != 0)
    throw InputError("the font " + file.string() + " is missing");
  const double height = outlines->ascender - outlines->descender;
  Font font{cairo_ft_font_face_create_for_ft_face(outlines, FT_LOAD_NO_HINTING),
            nullptr,
            outlines->ascender / height,
            outlines->units_per_EM / height,
            {}};
  FT_UInt glyph = 0;
  for (FT_ULong code = FT_Get_First_Char(outlines, &glyph); glyph != 0; code = FT_Get_Next_Char(outlines, code, &glyph))
    font.codes.push_back(static_cast<char32_t>(code));
  const cairo_matrix_t size{measuringSize, 0, 0, measuringSize, 0, 0};
  const cairo_matrix_t identity{1, 0, 0, 1, 0, 0};
  font.measure = cairo_scaled_font_create(font.face, &size, &identity, unhinted());
  return font;
}

const Font& fontAt(std::size_t index) {
  static const std::array fonts{load(fontFiles[0]), load(fontFiles[1]), load(fontFiles[2]), load(fontFiles[3]),
                                load(symbolFontFile)};
  return fonts.at(index);
}

const Font& fontOf(Face face) { return fontAt(std::to_underlying(face)); }

struct Piece {
  const Font* font;
  bool lowered;
  std::string text;

  double sizeIn(TextStyle style) const { return emOf(style) * (lowered ? 0.72 : 1); }
};

std::vector<Piece> piecesOf(std::string_view text, Face face) {
  std::vector<Piece> pieces;
  for (const auto& [code, bytes] : charactersOf(text)) {
    // DejaVu's subscript k is too small to read, and Ubuntu's α looks like an a.
    const bool lowered = code == U'ₖ';
    const bool own = lowered || (fontOf(face).has(code) && (code < U'α' || code > U'γ'));
    const Font* font = own ? &fontOf(face) : &fontAt(fontFiles.size());
    if (pieces.empty() || pieces.back().font != font || pieces.back().lowered != lowered)
      pieces.push_back({font, lowered, ""});
    pieces.back().text += lowered ? "k" : bytes;
  }
  return pieces;
}

} // namespace

double ascentOf(TextStyle style) { return fontOf(style.face).ascent * style.size; }

double emOf(TextStyle style) { return fontOf(style.face).em * style.size; }

double widthOf(std::string_view text, TextStyle style) {
  double width = 0;
  for (const Piece& piece : piecesOf(text, style.face)) {
    cairo_text_extents_t extents;
    cairo_scaled_font_text_extents(piece.font->measure, piece.text.c_str(), &extents);
    width += extents.x_advance / measuringSize * piece.sizeIn(style);
  }
  return width;
}

void showText(cairo_t* cairo, std::string_view text, TextStyle style) {
  cairo_set_font_options(cairo, unhinted());
  for (const Piece& piece : piecesOf(text, style.face)) {
    const double drop = piece.lowered ? 0.16 * style.size : 0;
    cairo_set_font_face(cairo, piece.font->face);
    cairo_set_font_size(cairo, piece.sizeIn(style));
    cairo_rel_move_to(cairo, 0, drop);
    cairo_show_text(cairo, piece.text.c_str());
    cairo_rel_move_to(cairo, 0, -drop);
  }
}

} // namespace pixelstep::art
