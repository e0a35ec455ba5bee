#pragma once

#include "core/engine/fields.hpp"

#include <cstdint>
#include <string>

namespace pixelstep {

enum class YAxis : std::uint8_t { Up, Down };
enum class PixelCenter : std::uint8_t { Integer, Half };
enum class Tie : std::uint8_t { Diagonal, Straight };
enum class LineOrder : std::uint8_t { Given, LeftToRight };
enum class Rounding : std::uint8_t { HalfUp, Floor, HalfEven };
enum class CircleForm : std::uint8_t { OneMinusR, FiveQuartersMinusR, FiveMinusFourR, ThreeMinusTwoR };
enum class CircleStart : std::uint8_t { Top, Right };
enum class CircleUpdate : std::uint8_t { Before, After };
enum class SpanRows : std::uint8_t { HalfOpen, Closed };
enum class SpanEnds : std::uint8_t { HalfOpen, Inclusive, Nearest };
enum class Vectors : std::uint8_t { Column, Row };
enum class TableRow : std::uint8_t { Next, Current };
enum class Switch : std::uint8_t { On, Off };

/// The points on which textbooks disagree, and the switches that act on a whole scene.
struct Conventions {
  YAxis yAxis = YAxis::Up;
  PixelCenter pixelCenter = PixelCenter::Integer;
  Tie lineTie = Tie::Diagonal;
  LineOrder lineOrder = LineOrder::Given;
  Rounding rounding = Rounding::HalfUp;
  CircleForm circleForm = CircleForm::OneMinusR;
  CircleStart circleStart = CircleStart::Top;
  Tie circleTie = Tie::Diagonal;
  CircleUpdate circleUpdate = CircleUpdate::Before;
  SpanRows spanRows = SpanRows::HalfOpen;
  SpanEnds spanEnds = SpanEnds::HalfOpen;
  std::string outcodeBits = "TBRL";
  std::string clipOrder = "LRBT";
  Vectors vectors = Vectors::Column;
  TableRow tableRow = TableRow::Next;
  ColorRounding colorRounding = ColorRounding::Nearest;
  Switch clipping = Switch::On;
  Switch antialiasing = Switch::On;
  Switch lighting = Switch::On;

  Fields fields();
  bool operator==(const Conventions&) const = default;

  /// Pixel (x, y) is sampled at (x, y) plus this, on both axes.
  Number sampleOffset() const { return pixelCenter == PixelCenter::Half ? half() : Number(0); }
};

} // namespace pixelstep
