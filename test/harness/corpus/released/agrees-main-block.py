def main():
    print("in main")
if __name__ == "__main__":
    main()
    1 + 1
2
