extern "C" void start_app();

int main() {
    start_app();
}
