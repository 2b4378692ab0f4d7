// Virtual calls, pointers to functions and to members, and a table of strings
// run on devices that have no pointers to functions.

// RUN: %run-kernel %s --as-on-host

#include <cstring>

namespace {
struct Shape {
  virtual ~Shape() = default;
  virtual int area() const = 0;
  int twice() const { return 2 * area(); }
};
struct Square : Shape {
  int Side = 0;
  int area() const override { return Side * Side; }
};
struct Line : Shape {
  int area() const override { return -1; }
};
} // namespace

static int negate(int X) { return -X; }
static int halve(int X) { return X / 2; }
static int (*const Steps[])(int) = {negate, halve, nullptr};

__attribute__((noinline)) static const char *nameOf(int Day) {
  switch (Day) {
  case 0:
    return "Sunday";
  case 1:
    return "Monday";
  case 2:
    return "Tuesday";
  case 3:
    return "Wednesday";
  default:
    return "";
  }
}

// in: i32 0 6 3
// out: 0
// in: i32 1 9 2
// out: 0
extern "C" void test(int *Out, const int *In) {
  Square S;
  S.Side = In[1];
  Line L;
  const Shape *Shapes[] = {&S, &L};
  int (Shape::*Methods[])() const = {&Shape::area, &Shape::twice};
  Out[0] = Shapes[In[0]]->area();
  Out[1] = (Shapes[1 - In[0]]->*Methods[In[0]])();
  Out[2] = Steps[In[0]](In[1]) + (Steps[In[0] + 1] == nullptr);
  Out[3] = std::strlen(nameOf(In[2]));
}
