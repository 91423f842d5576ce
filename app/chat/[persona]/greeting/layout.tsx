export { AllWording as default } from "@/app/wording.tsx";
