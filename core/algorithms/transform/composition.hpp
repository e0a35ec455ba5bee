#pragma once

#include "core/engine/algorithm.hpp"
#include "core/engine/mistakes.hpp"

namespace pixelstep {

/// Factors multiplied out and applied to a shape, with all that is needed to step through it.
class Composition {
public:
  /// How it fits into an item that does more.
  struct Setting {
    int linesBefore = 0;                    ///< of pseudocode
    bool numbersVertices = false;           ///< for a shape whose vertices are no longer the user's A, B, C
    bool wrongOrder = false;                ///< to multiply the factors the wrong way round, on purpose
    bool mistaken = false;                  ///< after any mistake, a vertex that is sent to infinity stays where it was
    std::vector<std::string_view> events{}; ///< for its last step to note
  };

  /// Throws InputError if a vertex is sent to infinity.
  Composition(std::vector<Factor> factors, Shape shape, Vectors vectors, Setting setting);

  /// Five lines of an item's pseudocode, and its table.
  static Listing listing(Vectors vectors);

  /// The product, as `vectors` shows it.
  Matrix matrix() const { return shown(products_.back()); }
  const Shape& result() const { return result_; }

  /// Each factor, each entry of each product, then each vertex. It uses checkpoint sites 0 and 1.
  void run(auto& t) const {
    if (t.resumesAfter(1)) return;
    for (std::size_t factor = 0; factor < factors_.size(); ++factor) {
      t.template checkpoint<0>(factor);
      t.row([&] { return factorRow(factor); });
      t.step([&](Explanation& e) { tellFactor(e, factor); });
      for (std::size_t entry = 0; factor > 0 && entry < 9; ++entry) {
        const Entry worked{factor, entry / 3, entry % 3, t.slips(mistakes::factorsInWrongOrder)};
        t.row([&] { return entryRow(worked); });
        t.step([&](Explanation& e) { tellEntry(e, worked); });
      }
    }
    const Paths& paths = *shape_.paths;
    VertexPlace place;
    for (; place.path < paths.size(); ++place.path) {
      for (place.index = 0; place.index < paths[place.path].size(); ++place.index, ++place.name) {
        t.template checkpoint<1>(place);
        t.row([&] { return vertexRow(place); });
        t.step([&](Explanation& e) { tellVertex(e, place); });
      }
    }
    t.step([&](Explanation& e) { tellResult(e); });
  }

private:
  struct VertexPlace {
    std::size_t path = 0;
    std::size_t index = 0;
    std::size_t name = 0;
  };

  /// One entry of the product that takes in a factor, as it stands on the page.
  struct Entry {
    std::size_t factor;
    std::size_t row;
    std::size_t column;
    bool wrongOrder;
  };

  bool usesRows() const { return vectors_ == Vectors::Row; }
  Matrix shown(const Matrix& matrix) const { return usesRows() ? matrix.transposed() : matrix; }
  /// The two matrices of a product, as they stand on the page.
  std::pair<Matrix, Matrix> operands(const Entry& entry) const;
  Number valueOf(const Entry& entry) const;
  Value entryWorking(const Entry& entry) const;
  Value nameOf(std::size_t vertex) const;
  Value productName(std::size_t factors) const;
  void ghostsUpTo(Figure& figure, std::size_t factor) const;

  Row factorRow(std::size_t factor) const;
  Row entryRow(const Entry& entry) const;
  Row vertexRow(const VertexPlace& place) const;
  void tellFactor(Explanation& e, std::size_t factor) const;
  void askAboutFactor(Explanation& e, const Factor& factor) const;
  void tellEntry(Explanation& e, const Entry& entry) const;
  void tellVertex(Explanation& e, const VertexPlace& place) const;
  void tellResult(Explanation& e) const;

  std::vector<Factor> factors_;
  std::vector<Matrix> products_; // of the first 0, 1, 2, … factors
  Shape shape_;
  Shape result_;
  Vectors vectors_;
  Setting setting_;
};

} // namespace pixelstep
