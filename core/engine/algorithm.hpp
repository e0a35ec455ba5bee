#pragma once

// All that an algorithm's file needs. docs/architecture.md says what to write in it.

#include "core/base/error.hpp"
#include "core/engine/registry.hpp"
#include "core/trace/skimmer.hpp"

namespace pixelstep {

/// Off-canvas stretches up to this long are still stepped through, so that a small table stays complete.
inline constexpr Int longestUnseenWalk = 32;

/// Makes an Item of a plain struct that holds an algorithm's parameters and its `run`.
template <class Algorithm> class ItemOf final : public Item {
public:
  explicit ItemOf(Algorithm algorithm = {}) : algorithm_(std::move(algorithm)) {}

  const About& about() const override { return Algorithm::about; }
  std::unique_ptr<Item> clone() const override { return std::make_unique<ItemOf>(algorithm_); }
  Outcome run(const Conventions& conventions, Painter& painter) const override { return runWith(conventions, painter); }
  Outcome run(const Conventions& conventions, Tracer& tracer) const override { return runWith(conventions, tracer); }
  Outcome run(const Conventions& conventions, Skimmer& skimmer) const override {
    // Geometry spends its time on arithmetic, so a third copy of it would only slow the build.
    return runWith(
        conventions,
        static_cast<std::conditional_t<Algorithm::about.output == Output::Geometry, Tracer&, Skimmer&>>(skimmer));
  }

  // An algorithm has either `listing` and `run`, or `parts`. The rest are optional.

  Listing listing([[maybe_unused]] const Conventions& conventions) const override {
    if constexpr (hasParts && !requires { algorithm_.listing(conventions); })
      return {};
    else
      return algorithm_.listing(conventions);
  }
  Parts parts([[maybe_unused]] const Conventions& conventions, [[maybe_unused]] const PixelBox& canvas) const override {
    if constexpr (hasParts)
      return algorithm_.parts(conventions, canvas);
    else if constexpr (requires { algorithm_.world(); })
      return {{}, algorithm_.world()};
    else
      return {};
  }
  Fields fields() override {
    if constexpr (requires { algorithm_.fields(); })
      return algorithm_.fields();
    else
      return {};
  }
  void fillWithSample([[maybe_unused]] const Sampler& sampler) override {
    if constexpr (requires { algorithm_.sample(sampler); }) algorithm_.sample(sampler);
  }
  void sketch([[maybe_unused]] Figure& figure, [[maybe_unused]] const Conventions& conventions) const override {
    if constexpr (requires { algorithm_.sketch(figure, conventions); }) algorithm_.sketch(figure, conventions);
  }
  std::vector<Handle> ownHandles() override {
    if constexpr (requires { algorithm_.handles(); })
      return algorithm_.handles();
    else
      return {};
  }
  void magnify([[maybe_unused]] const Magnifier& magnifier) override {
    if constexpr (requires { algorithm_.magnify(magnifier); })
      algorithm_.magnify(magnifier);
    else
      throw InputError("it cannot draw on a supersampled canvas");
  }
  std::optional<Posed> pose([[maybe_unused]] Dice& dice, [[maybe_unused]] const Conventions& conventions) override {
    if constexpr (requires { algorithm_.pose(dice, conventions); })
      return algorithm_.pose(dice, conventions);
    else
      throw InputError(std::string(Algorithm::about.name) + " makes no questions");
  }
  std::vector<Trait> traits([[maybe_unused]] const Conventions& conventions) const override {
    if constexpr (requires { algorithm_.traits(conventions); })
      return algorithm_.traits(conventions);
    else
      return {};
  }
  Value remarkOn([[maybe_unused]] Pixel pixel, [[maybe_unused]] const Conventions& conventions,
                 [[maybe_unused]] const Canvas& before) const override {
    if constexpr (requires { algorithm_.remarkOn(pixel, conventions, before); })
      return algorithm_.remarkOn(pixel, conventions, before);
    else
      return {};
  }
  void check() const override {
    if constexpr (requires { algorithm_.check(); }) algorithm_.check();
  }
  void extend([[maybe_unused]] Bounds& bounds) const override {
    if constexpr (requires { algorithm_.extend(bounds); }) algorithm_.extend(bounds);
  }

private:
  static constexpr bool hasParts = requires(const Algorithm& algorithm) { algorithm.parts(Conventions(), PixelBox()); };

  Outcome runWith([[maybe_unused]] const Conventions& conventions, [[maybe_unused]] auto& tracer) const {
    if constexpr (hasParts) {
      throw std::logic_error("an item with parts runs only as those");
    } else if constexpr (Algorithm::about.output == Output::Geometry) {
      return algorithm_.run(conventions, tracer);
    } else {
      algorithm_.run(conventions, tracer);
      return {};
    }
  }

  Algorithm algorithm_;
};

/// One of these at the end of an algorithm's file is all that the rest of the program needs.
template <class Algorithm> struct Registration {
  Registration() noexcept { registerAlgorithm(std::make_shared<const ItemOf<Algorithm>>()); }
};

} // namespace pixelstep
