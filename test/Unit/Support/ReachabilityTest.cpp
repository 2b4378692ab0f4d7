//===- ReachabilityTest.cpp - Tests of Reachability -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/Reachability.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"

#include "gmock/gmock.h"

#include <random>

using namespace llvm;
using namespace llvm::spirv;

TEST(Reachability, AgreesWithAPlainSearchOnRandomGraphs) {
  constexpr unsigned Size = 200, NumTargets = 80;
  for (unsigned Seed = 0; Seed != 12; ++Seed) {
    std::mt19937 Random(Seed);
    Reachability Graph;
    std::vector<std::vector<unsigned>> Edges(Size);
    for (unsigned N = 0; N != Size; ++N)
      Graph.addNode(/*IsTarget=*/N < NumTargets);
    // From sparse to dense, with cycles.
    for (unsigned I = 0; I != 60 * (Seed + 1); ++I) {
      unsigned From = NumTargets + (Random() % (Size - NumTargets));
      Graph.addEdge(From, Edges[From].emplace_back(Random() % Size));
    }

    for (unsigned Start = NumTargets; Start != Size; ++Start) {
      SetVector<unsigned> Seen;
      Seen.insert(Start);
      for (size_t I = 0; I != Seen.size(); ++I)
        Seen.insert(Edges[Seen[I]].begin(), Edges[Seen[I]].end());
      Seen.remove_if([&](unsigned N) { return N >= NumTargets; });
      SmallVector<unsigned> Expected = Seen.takeVector(),
                            Found = Graph.targetsFrom(Start);
      sort(Expected);
      sort(Found);
      ASSERT_EQ(Found, Expected) << "seed " << Seed;
    }
  }
}
