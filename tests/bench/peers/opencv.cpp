#include "tests/bench/peers/peer.hpp"

#if __has_include(<opencv2/imgproc.hpp>)

#include "tests/bench/preset_text.hpp"

#include <opencv2/imgproc.hpp>

namespace pixelstep {
namespace {

using Contour = std::vector<cv::Point>;

cv::Point cvPoint(Pixel pixel) { return {static_cast<int>(pixel.x), static_cast<int>(pixel.y)}; }
cv::Scalar cvColor(Color color) { return {static_cast<double>(color.rgb)}; }

std::optional<Attempt> attemptAt(const Lines& batches, const cv::Mat& image) {
  return Attempt{[&batches, image] {
    for (const LineBatch& batch : batches)
      for (const auto& [from, to] : batch.lines) cv::line(image, cvPoint(from), cvPoint(to), cvColor(batch.color));
  }};
}

std::optional<Attempt> attemptAt(const Ovals& ovals, const cv::Mat& image) {
  return Attempt{[&ovals, image] {
    for (const auto& [color, center, radii] : ovals)
      if (radii.x == radii.y)
        cv::circle(image, cvPoint(center), cvPoint(radii).x, cvColor(color));
      else
        cv::ellipse(image, cvPoint(center), cv::Size(cvPoint(radii)), 0, 0, 360, cvColor(color));
  }};
}

std::optional<Attempt> attemptAt(const Polygons& polygons, const cv::Mat& image) {
  std::vector<Contour> contours(polygons.size());
  for (std::size_t i = 0; i < polygons.size(); ++i)
    std::ranges::transform(polygons[i].corners, std::back_inserter(contours[i]), cvPoint);
  return Attempt{[&polygons, contours, image] {
    for (std::size_t i = 0; i < polygons.size(); ++i) {
      const cv::Point* corners = contours[i].data();
      const auto count = static_cast<int>(contours[i].size());
      cv::fillPoly(image, &corners, &count, 1, cvColor(polygons[i].color));
    }
  }};
}

std::optional<Attempt> attemptAt(const Flood& flood, const cv::Mat& image) {
  return Attempt{[flood, image] { cv::floodFill(image, cvPoint(flood.seed), cvColor(flood.color)); }};
}

std::optional<Attempt> attemptAt(const Triangles& /*corners*/, const cv::Mat& /*image*/) { return std::nullopt; }

std::optional<Attempt> attempt(const Shapes& shapes, Canvas& canvas) {
  cv::setNumThreads(0);
  const cv::Mat image(benchSide, benchSide, CV_32SC1, bytesOf(canvas), static_cast<std::size_t>(rowBytesOf(canvas)));
  return std::visit([&](const auto& list) { return attemptAt(list, image); }, shapes);
}

} // namespace
} // namespace pixelstep

pixelstep::Peer pixelstep::openCvPeer() { return {"OpenCV", CV_VERSION, attempt}; }

#else

pixelstep::Peer pixelstep::openCvPeer() { return {"OpenCV", "is skipped, until ./run bench installs it"}; }

#endif
