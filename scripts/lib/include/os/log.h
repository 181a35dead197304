// Just enough of Apple's header for the oslog crate to compile on Linux. An archive built with it
// shows that the game compiles for iOS, and cannot be linked into an app.
typedef struct os_log_s *os_log_t;
typedef unsigned char os_log_type_t;

extern void stand_in_for_os_log(os_log_t log, const char *format, ...);

#define OS_LOG_DEFAULT ((os_log_t)0)
#define os_log_with_type(log, type, ...) stand_in_for_os_log(log, __VA_ARGS__)
#define os_log stand_in_for_os_log
#define os_log_debug stand_in_for_os_log
#define os_log_info stand_in_for_os_log
#define os_log_error stand_in_for_os_log
#define os_log_fault stand_in_for_os_log
