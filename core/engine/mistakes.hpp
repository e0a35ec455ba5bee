#pragma once

#include <string_view>

// The catalogue of what students get wrong. Each is made by the real algorithm, where it asks `t.slips(mistake)`.

namespace pixelstep {

struct Mistake {
  std::string_view name;
  std::string_view title;  ///< what was done; it can follow "Likely cause: "
  std::string_view advice; ///< what to do
};

namespace mistakes {

// Lines and curves.
inline constexpr Mistake otherTieRule{"other-tie-rule", "the other tie rule",
                                      "At p = 0 both pixels are equally near, and the test of p says which to take."};
inline constexpr Mistake startDoublesBoth{
    "start-doubles-both", "p started at 2(Δy − Δx)",
    "Only the shorter difference is doubled: p₀ = 2Δy − Δx, or 2Δx − Δy for a steep line."};
inline constexpr Mistake startSwapsDeltas{"start-swaps-deltas", "p started with Δx and Δy exchanged",
                                          "Double the shorter difference, and take away the longer."};
inline constexpr Mistake updateFromWrongBranch{"update-from-wrong-branch", "the update taken from the wrong branch",
                                               "The pixel that was chosen says which update p gets."};
inline constexpr Mistake updateNotDoubled{"update-not-doubled", "the update not doubled",
                                          "p is kept at twice its size to stay whole, so its updates are doubled too."};
inline constexpr Mistake signReadBackwards{
    "sign-read-backwards", "the sign of p read the wrong way",
    "The sign of p says which side of the midpoint the curve passes: take that side."};
inline constexpr Mistake movedBeforeUpdate{"moved-before-update", "x and y updated before p",
                                           "The update uses x and y as they were when the choice was made."};
inline constexpr Mistake updatedBeforeMoving{"updated-before-moving", "p updated with the old x and y",
                                             "This form's update uses the x and y of the pixel just chosen."};
inline constexpr Mistake startFromOtherForm{"start-from-other-form",
                                            "p started as another form of the algorithm starts it",
                                            "The first p and its updates must come from the same form."};
inline constexpr Mistake slopeFromRounded{"slope-from-rounded", "the slope added to the rounded coordinate",
                                          "Round only to plot, and keep adding to the exact value."};
inline constexpr Mistake slopeRounded{"slope-rounded", "the slope rounded to one decimal place",
                                      "Keep the slope as a fraction, or its error grows at each step."};
inline constexpr Mistake weightsSwapped{"weights-swapped", "the two weights exchanged",
                                        "The nearer one gets the greater weight."};
inline constexpr Mistake regionChangedLate{"region-changed-late", "region 1 run for one step too many",
                                           "Test for the end of region 1 before each step."};
inline constexpr Mistake secondRegionNotRestarted{"second-region-not-restarted", "region 1's p carried into region 2",
                                                  "Region 2 has another midpoint, so its p is worked out afresh."};

// Fills and triangles.
inline constexpr Mistake vertexCountedTwice{
    "vertex-counted-twice", "a vertex counted twice",
    "Where the outline passes through a vertex, only one of its two edges counts."};
inline constexpr Mistake slopeNotInverted{"slope-not-inverted", "m added to x in place of 1/m",
                                          "From one scan line to the next, x changes by Δx/Δy."};
inline constexpr Mistake crossingsNotSorted{"crossings-not-sorted", "the crossings paired without sorting",
                                            "Sort the active edges by x on every scan line."};
inline constexpr Mistake otherWindingRule{"other-winding-rule", "the other inside rule",
                                          "Even-odd counts crossings, and nonzero adds up their directions."};
inline constexpr Mistake otherConnectivity{"other-connectivity", "the other connectivity",
                                           "A 4-connected fill never steps diagonally, and an 8-connected one does."};
inline constexpr Mistake oldestTakenFirst{"oldest-taken-first", "the stack used as a queue",
                                          "The entry pushed last is taken first."};
inline constexpr Mistake everyEdgeOwned{"every-edge-owned", "pixels on every edge drawn",
                                        "A triangle owns only its left and smallest-y edges."};
inline constexpr Mistake noEdgeOwned{"no-edge-owned", "pixels on an edge left out",
                                     "A triangle owns its left and smallest-y edges."};
inline constexpr Mistake edgeFunctionNegated{
    "edge-function-negated", "the edge function taken the wrong way round",
    "Follow the edge in the triangle's winding, so that the inside is positive."};

// Clipping.
inline constexpr Mistake edgeCountedOutside{"edge-counted-outside", "a point on the window's edge taken to be outside",
                                            "A point on a clip edge is inside."};
inline constexpr Mistake topAndBottomSwapped{"top-and-bottom-swapped", "top and bottom exchanged",
                                             "The top is the largest y."};
inline constexpr Mistake rejectedOnOr{"rejected-on-or", "the outcodes combined with OR to reject",
                                      "Reject only when the AND is not 0000: both ends are beyond the same side."};
inline constexpr Mistake crossingSlopeInverted{
    "crossing-slope-inverted", "the slope upside down at a crossing",
    "At a left or right side y changes by m·Δx, and at the top or bottom x changes by Δy/m."};
inline constexpr Mistake enteringAndLeavingSwapped{"entering-and-leaving-swapped", "entering and leaving exchanged",
                                                   "A line enters where it heads for the inner side of an edge."};
inline constexpr Mistake parameterNegated{"parameter-negated", "the sign of t lost",
                                          "Keep the signs of both the numerator and the denominator."};
inline constexpr Mistake crossingLeftOut{"crossing-left-out", "the crossing left out on the way in",
                                         "From outside to inside, output the crossing and then the vertex."};
inline constexpr Mistake outsideVertexKept{"outside-vertex-kept", "the outside vertex kept on the way out",
                                           "From inside to outside, output only the crossing."};

// Transforms and the pipeline.
inline constexpr Mistake factorsInWrongOrder{
    "factors-in-wrong-order", "factors multiplied in the wrong order",
    "The first transform goes next to the point: on the right for column vectors."};
inline constexpr Mistake rotationReversed{"rotation-reversed", "rotation the wrong way",
                                          "A positive angle turns from +x towards +y."};
inline constexpr Mistake pivotForgotten{"pivot-forgotten", "the pivot forgotten",
                                        "Move the pivot to the origin, transform, and move it back."};
inline constexpr Mistake pivotMovesSwapped{"pivot-moves-swapped", "the pivot's two moves exchanged",
                                           "Translate by minus the pivot first, and by the pivot last."};
inline constexpr Mistake shearAxesSwapped{"shear-axes-swapped", "the shear's two factors exchanged",
                                          "A shear along x adds a multiple of y to x."};
inline constexpr Mistake scaleInverted{"scale-inverted", "the window's size divided by the viewport's",
                                       "The scale is the viewport's size over the window's."};
inline constexpr Mistake windowCornerForgotten{"window-corner-forgotten", "the window's corner not taken away",
                                               "Measure from the window's corner before scaling."};
inline constexpr Mistake viewDirectionReversed{"view-direction-reversed",
                                               "the camera's backward axis taken from the eye to the target",
                                               "The camera looks along its −z, so that axis is eye − target."};
inline constexpr Mistake crossProductReversed{"cross-product-reversed", "a cross product taken the wrong way round",
                                              "Exchanging its factors changes its sign."};
inline constexpr Mistake divideForgotten{"divide-forgotten", "the division by w forgotten",
                                         "Divide x, y and z by w to reach normalized coordinates."};
inline constexpr Mistake fartherKept{"farther-kept", "the farther fragment kept",
                                     "The smaller depth is the nearer, and wins."};

} // namespace mistakes
} // namespace pixelstep
