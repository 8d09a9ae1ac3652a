// A plan as a sheet holds it. See docs/plans.md.
#pragma once

#include "generators/interior/plan.hpp"

namespace goblinpress::interior {

// The records of the rooms and the ways gain their squares.
Record saved_plan(const Plan& plan, const List& rooms, const List& ways);

// It may have been edited, so whatever is off the floor or off a wall is an error.
Plan plan_from(const Value& saved);

}  // namespace goblinpress::interior
