// Force-included before each DDS source file: stand-ins for what single-threaded WASI lacks.
#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <mutex>
#include <sstream>
#include <stdexcept>
#include <string>
#include <thread>
#include <unistd.h>
#include <vector>

namespace std {
// DDS opens files only to dump diagnostics.
struct no_file : ostringstream {
  template <class... Args> void open(Args...) {}
  void close() {}
  bool is_open() const { return false; }
};
struct no_mutex {
  void lock() {}
  void unlock() {}
};
namespace no_thread {
template <class Duration> void sleep_for(Duration) {}
}  // namespace no_thread
}  // namespace std

#define ofstream no_file
#define mutex no_mutex
#define this_thread no_thread

// DDS probes memory only on systems it knows, and exits when it finds none: say one core and 1 GB.
#define __linux__ 1
#define sysconf(name) ((name) == _SC_PHYS_PAGES ? 262144L : (name) == _SC_PAGESIZE ? 4096L : 1L)
